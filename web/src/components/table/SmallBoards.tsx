import clsx from "clsx";
import type { Scene } from "../../api/types";
import { animalUrl } from "../../art/animals";
import type { Player } from "../../i18n/players";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { Board } from "../Board";
import { Card } from "../Card";
import { seatColor } from "./PlayerTabs";
import { arrivalOf, recentMarks } from "./Stage";
import { tableStrings } from "./strings";
import type { LastStep } from "./useLastStep";
import "./SmallBoards.css";

interface Props {
  scene: Scene;
  players: Player[];
  /** The seat that is shown large elsewhere. */
  except?: number;
  last?: LastStep;
  onShow(seat: number): void;
}

/** Boards at a glance, each with its cards; pressing one brings it to the middle. */
export function SmallBoards({ scene, players, except, last, onShow }: Props) {
  const [t, w] = [useStrings(tableStrings), useStrings(words)];
  return (
    <div className="small-boards" data-side={scene.side}>
      {players.map((player, seat) => {
        const board = scene.boards[seat];
        if (!board || seat === except) return null;
        return (
          <button
            key={seat}
            type="button"
            className={clsx("small-board", seat === scene.to_move && "moving")}
            style={seatColor(seat)}
            data-seat={seat}
            onClick={() => onShow(seat)}
          >
            <Board
              side={scene.side}
              cells={board.cells}
              cubes={board.cubes}
              label={t.boardOf(player)}
              marks={recentMarks(scene, seat)}
              arrival={arrivalOf(last, seat)}
            />
            <span className="small-board-facts">
              <b className="player-name">{player.name}</b>
              <span className="muted">{t.emptyCells(board.empty_cells)}</span>
              <span className="small-board-finished">
                {board.cards.map(
                  ({ id, finished }) =>
                    finished && (
                      <img key={id} src={animalUrl(id)} alt={w.card(id)} title={w.card(id)} data-spot={`held:${id}`} />
                    ),
                )}
              </span>
            </span>
            <span className="small-board-cards">
              {board.cards.map(
                ({ id, placed, finished }) =>
                  !finished && (
                    <span key={id} title={w.card(id)} data-spot={`held:${id}`}>
                      <Card id={id} placed={placed} />
                    </span>
                  ),
              )}
            </span>
          </button>
        );
      })}
    </div>
  );
}
