import { shortcutOf, useKeyDown } from "../useKeyDown";
import { focusBoard } from "./useTurnFocus";
import type { Turn } from "./useTurn";

export function useShortcuts(turn: Turn, piles: number) {
  useKeyDown((event) => {
    if (!turn.choices || event.altKey || event.repeat) return;
    const key = shortcutOf(event);
    if (event.ctrlKey || event.metaKey) {
      if (key === "z") turn.undo();
    } else if (key === "u") turn.undo();
    else if (key === "e") turn.end();
    else if (key === "n") turn.pickNextColor();
    else if (Number(key) >= 1 && Number(key) <= piles) turn.takePile(Number(key));
    else if (event.key.startsWith("Arrow") && !document.activeElement?.matches(".cell, section")) focusBoard();
  });
}
