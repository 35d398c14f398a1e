import type { ReactNode } from "react";
import type { Category } from "../../api/types";
import { CategoryIcon } from "../../art/CategoryIcon";
import { categoriesFor, ScoreBar, ScoreItems } from "../../components/ScoreBar";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { hasSpirits, type PadResult } from "./Results";
import { padStrings } from "./strings";

interface Props {
  result: PadResult;
  seat: number;
  name: string;
  chosen: Category | null;
  onChoose(category: Category | null): void;
  /** The board on which the chosen category is marked, unless it is on screen already. */
  children?: ReactNode;
}

/** Why one player's board scores what it does. */
export function Explanation({ result, seat, name, chosen, onChoose, children }: Props) {
  const [t, w] = [useStrings(padStrings), useStrings(words)];
  const [score, board] = [result.scores[seat], result.boards[seat]];
  if (!score || !board) return null;
  const spirits = hasSpirits(result);
  const groups = (chosen ? [chosen] : categoriesFor(spirits))
    .map((category) => ({ category, items: board.items.filter((item) => item.category === category) }))
    .filter(({ items }) => items.length > 0);
  return (
    <div className="panel pad-explanation">
      <div>
        <h2>{t.explained(name)}</h2>
        <p className="muted">{t.explainHelp}</p>
      </div>
      <ScoreBar score={score} spirits={spirits} chosen={chosen} onChoose={onChoose} />
      {children}
      {groups.map(({ category, items }) => (
        <div key={category}>
          <h3>
            <CategoryIcon category={category} /> {w.category[category]}
          </h3>
          <ScoreItems items={items} />
        </div>
      ))}
    </div>
  );
}
