import clsx from "clsx";
import { animalUrl } from "../../art/animals";
import { Board, type Marks } from "../../components/Board";
import { Dialog } from "../../components/Dialog";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { cardInfo } from "../../state/catalog";
import { afterTap, cardsFor, unmarkedCubes } from "./cubes";
import { boardOf, markCubes, shownEntry, usePad } from "./pad";
import { padStrings } from "./strings";
import "./CubesDialog.css";

/** Marks the cells that the shown player's cubes stand on. */
export function CubesDialog({ name, onClose }: { name: string; onClose(): void }) {
  const [t, w] = [useStrings(padStrings), useStrings(words)];
  const { pad } = usePad();
  const board = boardOf(pad, shownEntry(pad));
  const unmarked = Object.fromEntries(unmarkedCubes(board));
  const done = Object.keys(unmarked).length === 0;
  const homeOf = (card: string) => w.terrain[cardInfo(card).habitat[0]?.terrain ?? ""];
  const open = Object.keys(board.cells).filter((cell) => !board.cubes[cell] && cardsFor(board, cell).length > 0);
  const marks: Marks = Object.fromEntries(open.map((cell) => [cell, { kind: "focus", spoken: t.mayHoldCube }]));
  return (
    <Dialog title={t.cubesOf(name)} onClose={onClose}>
      <p className="muted">{t.cubesHelp}</p>
      <div className="pad-cubes" data-repeats>
        <Board {...board} label={t.boardOf(name)} marks={marks} onCell={(cell) => markCubes(afterTap(board, cell))} />
      </div>
      <ul className="row pad-marked" aria-live="polite">
        {Object.entries(board.cards)
          .filter(([, placed]) => placed > 0)
          .map(([card, placed]) => (
            <li key={card} className={clsx("badge", !unmarked[card] && "badge-strong")}>
              <img src={animalUrl(card)} alt="" />
              {w.card(card)} {placed - (unmarked[card] ?? 0)}/{placed} · {homeOf(card)}
            </li>
          ))}
      </ul>
      <button type="button" className={clsx("button", done && "primary")} onClick={onClose}>
        {done ? t.allMarked : t.markLater}
      </button>
    </Dialog>
  );
}
