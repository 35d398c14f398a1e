import { useEffect, useEffectEvent } from "react";
import type { Turn } from "./useTurn";

/** Keys go by their place on the keyboard, so that they work with Hangul input too. */
export function useShortcuts(turn: Turn, piles: number) {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const elsewhere = event.target instanceof Element && event.target.closest("input, select, dialog");
    if (!turn.choices || elsewhere || event.altKey || event.repeat) return;
    const pile = Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1]);
    if (event.ctrlKey || event.metaKey) {
      if (event.code === "KeyZ") turn.undo();
    } else if (event.code === "KeyU") turn.undo();
    else if (event.code === "KeyE") turn.end();
    else if (pile >= 1 && pile <= piles) turn.takePile(pile);
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => onKey(event);
    window.addEventListener("keydown", listener);
    return () => window.removeEventListener("keydown", listener);
  }, []);
}
