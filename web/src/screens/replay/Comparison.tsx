import clsx from "clsx";
import { Play, RotateCcw, X } from "lucide-react";
import { Link } from "wouter";
import { useStrings } from "../../i18n/strings";
import { ControlButton } from "./ControlButton";
import { replayStrings } from "./strings";
import type { ReviewedTurn } from "./timeline";
import type { Place } from "./usePlace";

interface Props {
  id: string;
  turn: ReviewedTurn;
  shown: "played" | "best";
  onMove(place: Place): void;
}

/** The controls that switch the board between a turn as it was played and the best one found. */
export function Comparison({ id, turn, shown, onMove }: Props) {
  const t = useStrings(replayStrings);
  const { step } = turn;
  return (
    <>
      {(["played", "best"] as const).map((show) => (
        <button
          key={show}
          type="button"
          className={clsx("button comparison-choice", show === shown && "primary")}
          aria-pressed={show === shown}
          autoFocus={show === shown}
          onClick={() => onMove({ step, show })}
        >
          {t[show]}
        </button>
      ))}
      <Link href={`/retry/${id}/${step}`} className="button replay-button" aria-label={t.retry} title={t.retry}>
        <RotateCcw />
      </Link>
      <Link href={`/deal/${id}/${step}`} className="button comparison-play" aria-label={t.playOn} title={t.playOn}>
        <Play /> {t.playOnShort}
      </Link>
      <ControlButton
        icon={X}
        label={t.backToReplay}
        onClick={() => onMove({ step: step + turn.played.actions.length })}
      />
    </>
  );
}
