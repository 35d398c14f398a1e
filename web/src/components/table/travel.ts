import { parseAction } from "../../api/notation";

const FLIGHT_MS = 280;

let dropped = false;

/** A token that was dragged to its cell has made its journey already. */
export const markDropped = () => (dropped = true);

const middle = (box: DOMRect) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

/** Bring a piece that is already in its new place from where it came from. */
function fly(piece: Element, origin: Element | null) {
  const [to, from] = [piece.getBoundingClientRect(), origin?.getBoundingClientRect()];
  if (!from?.width || !to.width) return;
  const zoom = piece instanceof SVGGElement ? (piece.getScreenCTM()?.a ?? 1) : 1;
  const [x, y] = [(middle(from).x - middle(to).x) / zoom, (middle(from).y - middle(to).y) / zoom];
  piece.animate(
    { translate: [`${x}px ${y}px`, "0 0"] },
    { duration: FLIGHT_MS, easing: "cubic-bezier(0.2, 0.7, 0.3, 1)" },
  );
}

/** What a piece does once it has landed: a token gives a little, what it builds springs up, and an animal hops. */
const SETTLING = {
  token: ["none", "scale(1.1, 0.86)", "scale(0.97, 1.04)", "none"],
  landscape: ["scale(0.6, 0.4)", "scale(1.08, 1.18)", "scale(1, 0.95)", "none"],
  animal: ["none", "scale(1.15, 0.85)", "translateY(-20px) scale(1.25)", "scale(1.08, 0.92)", "none"],
};

function settle(piece: Element | null, transform: string[]) {
  const timing = { delay: FLIGHT_MS - 40, duration: 100 * transform.length, fill: "backwards" } as const;
  piece?.animate({ transform, easing: "ease-in-out" }, timing);
}

/** Animate the action that has just been drawn: pile to hand, hand to cell, row to cards, card to cell. */
export function travel(table: HTMLElement, seat: number, action: string) {
  const arrived = dropped;
  dropped = false;
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const { kind, pile, card, cell } = parseAction(action);
  const own = (selector: string) => table.querySelector(`[data-seat="${seat}"] ${selector}`);
  const spot = (name: string) => `[data-spot="${name}"]`;

  if (kind === "take") {
    for (const token of table.querySelectorAll(".hand-token")) fly(token, table.querySelector(spot(`pile:${pile}`)));
  } else if (kind === "card") {
    const held = own(spot(`held:${card}`));
    if (held) fly(held, table.querySelector(".card-gap"));
  } else if (kind === "place") {
    const [landing, piece] = [own('[data-piece="landing"]'), own(`[data-stack="${cell}"] [data-piece="token"]`)];
    const flying = landing ?? piece;
    if (flying && !arrived) fly(flying, table.querySelector(spot("hand")));
    settle(piece, landing ? SETTLING.landscape : SETTLING.token);
  } else if (kind === "cube") {
    const animal = own(`[data-stack="${cell}"] [data-piece="cube"]`);
    if (animal) fly(animal, own(spot(`held:${card}`)) ?? own(spot("finished")));
    settle(animal, SETTLING.animal);
  }
}
