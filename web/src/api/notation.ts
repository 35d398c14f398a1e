import type { Color } from "./types";

export interface Step {
  kind: string;
  pile?: number;
  color?: Color;
  card?: string;
  cell?: string;
}

/** Split an action's notation, such as `place blue a1`, into its parts. */
export function parseAction(action: string): Step {
  const [kind = "", first, cell] = action.split(" ");
  if (kind === "take") return { kind, pile: Number(first) };
  if (kind === "place") return { kind, color: first as Color, cell };
  return { kind, card: first, cell };
}

export const endsTurn = (action: string) => ["end", "discard"].includes(parseAction(action).kind);

/** The cells that these actions put something on. */
export const touchedCells = (actions: string[]) => actions.flatMap((action) => parseAction(action).cell ?? []);
