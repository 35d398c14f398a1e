import { parseAction } from "../../api/notation";

let dropped = false;

/** A token that was dragged to its cell has made its journey already. */
export const markDropped = () => (dropped = true);

const middle = (box: DOMRect) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** Bring a piece that is already in its new place from where it came from. */
function arrive(piece: Element, origin: Element | null) {
  const [to, from] = [piece.getBoundingClientRect(), origin?.getBoundingClientRect()];
  if (!from?.width || !to.width) return;
  const zoom = piece instanceof SVGGElement ? (piece.getScreenCTM()?.a ?? 1) : 1;
  const [x, y] = [(middle(from).x - middle(to).x) / zoom, (middle(from).y - middle(to).y) / zoom];
  piece.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: 280, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" });
}

/** Animate the action that has just been drawn: pile to hand, hand to cell, row to cards, card to cell. */
export function travel(table: HTMLElement, seat: number, action: string) {
  const skip = dropped || matchMedia("(prefers-reduced-motion: reduce)").matches;
  dropped = false;
  if (skip) return;
  const { kind, pile, card, cell } = parseAction(action);
  const own = `[data-seat="${seat}"]`;
  const routes: Partial<Record<string, [string, string]>> = {
    take: [".hand-token", `[data-spot="pile:${pile}"]`],
    place: [`${own} [data-stack="${cell}"] [data-piece="token"]`, '[data-spot="hand"]'],
    card: [`${own} [data-spot="held:${card}"]`, ".card-gap"],
    cube: [
      `${own} [data-stack="${cell}"] [data-piece="cube"]`,
      `${own} [data-spot="held:${card}"], ${own} [data-spot="finished"]`,
    ],
  };
  const route = routes[kind];
  if (route) for (const piece of table.querySelectorAll(route[0])) arrive(piece, table.querySelector(route[1]));
}
