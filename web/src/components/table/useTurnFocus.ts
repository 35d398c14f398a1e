import { useEffect } from "react";
import type { Scene } from "../../api/types";
import type { Turn } from "./useTurn";

let usingKeys = false;
window.addEventListener("keydown", () => (usingKeys = true), true);
window.addEventListener("pointerdown", () => (usingKeys = false), true);

const BOARD = '.table-stage .cell[tabindex="0"]';
const focus = (selector: string) => document.querySelector<HTMLElement>(selector)?.focus();
export const focusBoard = () => focus(BOARD);

/** Where the next step is made. It is never "End turn" or a discard, which one Enter too many would make for good. */
function nextPlace(scene: Scene, turn: Turn): string | undefined {
  if (!turn.choices || turn.discarding) return undefined;
  if (scene.choosing_spirit) return ".table-stage button";
  if (turn.cube) return `.table-stage .cell[data-cube="${turn.cube}"]`;
  if (!scene.pile_taken) return ".pile";
  return scene.hand.length === 0 && turn.mayTakeCard && turn.cubeCards.length === 0 ? ".card-row button" : BOARD;
}

/** For someone who plays by keyboard, the focus follows the turn: to the piles, the board, and the cards. */
export function useTurnFocus(scene: Scene, turn: Turn) {
  const place = nextPlace(scene, turn);
  useEffect(() => {
    // Undo is often pressed several times over.
    if (usingKeys && place && !document.activeElement?.matches("[data-repeats]")) focus(place);
  }, [place, turn.color]);
}
