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
  const unmarked = unmarkedCubes(board);
  const open = Object.keys(board.cells).filter((cell) => !board.cubes[cell] && cardsFor(board, cell).length > 0);
  const marks: Marks = Object.fromEntries(open.map((cell) => [cell, { kind: "focus", spoken: t.mayHoldCube }]));
  return (
    <Dialog title={t.cubesOf(name)} onClose={onClose}>
      <p className="muted">{t.cubesHelp}</p>
      <div className="pad-cubes" data-repeats>
        <Board {...board} label={t.boardOf(name)} marks={marks} onCell={(cell) => markCubes(afterTap(board, cell))} />
      </div>
      <div className="row pad-unmarked" role="status">
        {unmarked.map(([card, cubes]) => (
          <span key={card} className="badge">
            <img src={animalUrl(card)} alt="" />
            {t.unmarked(w.card(card), cubes, w.terrain[cardInfo(card).habitat[0]?.terrain ?? ""] ?? "")}
          </span>
        ))}
        {unmarked.length === 0 && (
          <button type="button" className="button primary" onClick={onClose}>
            {t.allMarked}
          </button>
        )}
      </div>
    </Dialog>
  );
}
