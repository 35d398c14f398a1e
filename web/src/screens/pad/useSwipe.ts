import { useRef, type PointerEvent } from "react";

/** How near a cell's centre a swipe must pass, as a share of its height: a finger that grazes a corner paints nothing. */
const REACH = 0.4;

function cellUnder({ clientX: x, clientY: y }: PointerEvent) {
  const cell = document.elementFromPoint(x, y)?.closest<SVGElement>("[data-cell]");
  if (!cell?.dataset.cell) return undefined;
  const { left, top, width, height } = cell.getBoundingClientRect();
  return { id: cell.dataset.cell, near: Math.hypot(left + width / 2 - x, top + height / 2 - y) < REACH * height };
}

/** Handlers for the element around a board, which report each cell that a finger or a held mouse is drawn across. */
export function useSwipe(onCell: (cell: string) => void) {
  const last = useRef<string>(undefined);
  return {
    onPointerDown(event: PointerEvent) {
      last.current = cellUnder(event)?.id;
    },
    onPointerMove(event: PointerEvent) {
      if (event.buttons !== 1 || !event.isPrimary) last.current = undefined;
      const cell = last.current ? cellUnder(event) : undefined;
      if (!last.current || !cell?.near || cell.id === last.current) return;
      onCell(last.current);
      onCell(cell.id);
      last.current = cell.id;
    },
  };
}
