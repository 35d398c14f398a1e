import { useRef, type MouseEvent, type PointerEvent } from "react";

/**
 * Handlers for a card on the table. A finger can't hover to read a card, so its tap always shows the card large. A
 * mouse or a key acts on the card at once, if there is anything to do with it.
 */
export function useCardPress(show: (card: string) => void) {
  // Safari calls every click a mouse's, so the kind of pointer is noted when it goes down.
  const byFinger = useRef(false);
  return (card: string, act?: (card: string) => void) => ({
    onPointerDown: (event: PointerEvent) => void (byFinger.current = event.pointerType !== "mouse"),
    onKeyDown: () => void (byFinger.current = false),
    onClick: () => (act && !byFinger.current ? act(card) : show(card)),
    onContextMenu(event: MouseEvent) {
      event.preventDefault();
      show(card);
    },
  });
}
