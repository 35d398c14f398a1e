import type { Scoring } from "../../api/types";
import { cardInfo, catalog } from "../../state/catalog";

/** The engine's numbers that the guide's sentences speak of, for one scoring table. */
export function guideNumbers(scoring: Scoring) {
  const { colors, cards, sides, tables, points, suns, max_unfinished } = catalog();
  return {
    ...points,
    ...tables[scoring],
    tables,
    sides,
    suns,
    hand: max_unfinished,
    tokens: Object.values(colors).reduce((sum, count) => sum + count),
    animals: cards.filter(({ set, kind }) => set === "base" && kind === "animal").length,
    spirits: cards.filter(({ set, kind }) => set === "base" && kind === "spirit").length,
    pulse: cards.filter(({ set }) => set === "pulse").length,
    herd: cardInfo("t-rex").spirit?.points[0],
  };
}

export type Numbers = ReturnType<typeof guideNumbers>;

/** Numbers as a sentence lists them, such as "2, 5, 8". */
export const listed = (numbers: number[]) => numbers.join(", ");
