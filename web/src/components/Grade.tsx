import clsx from "clsx";
import { grades } from "../i18n/grades";
import { defineStrings, useStrings } from "../i18n/strings";
import "./Grade.css";

const strings = defineStrings({
  en: { lost: (points: string) => `${points} points lost` },
  ko: { lost: (points) => `${points}점 손해` },
});

/** Whether the coach found nothing clearly better. A turn can lose no points and still throw a win away. */
export const isSound = ({ grade }: { grade: string }) => grade === "best" || grade === "good";

/** A turn's grade in a word, and the points that it gave away, if any. */
export function Grade({ grade, loss }: { grade: string; loss: number }) {
  const [t, g] = [useStrings(strings), useStrings(grades)];
  return (
    <span className={clsx("badge grade", `grade-${grade}`)}>
      <span className="grade-word">{g.grade[grade]}</span>
      {loss > 0 && (
        <span className="loss" role="img" aria-label={t.lost(loss.toFixed(1))}>
          −{loss.toFixed(1)}
        </span>
      )}
    </span>
  );
}
