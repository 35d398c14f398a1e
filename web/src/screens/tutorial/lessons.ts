import { parseAction } from "../../api/notation";
import type { Color } from "../../api/types";
import { centre } from "../../art/geometry";
import { sideCells } from "../../state/catalog";
import type { LessonName } from "./strings";

export interface Lesson {
  name: LessonName;
  /** The learner's actions that complete it; the first is pointed at. With none, the lesson is only read. */
  accepted: string[];
  /** The `data-spot` names of what it points at. */
  spots: string[];
}

/** On the deal that `POST /api/tutorial` plays. */
export const OPPONENTS_TURN = ["take 2", "place yellow b2", "place yellow c2", "place green c3", "end"];

/** Where a learner who follows the pointer puts things. */
const FAVOURITES = ["a3", "b3", "c3", "c2"];

const favourite = (cell: string) => Number(FAVOURITES.includes(cell));
const allCells = () => sideCells("A").map(({ id }) => id);

/** The cells that are drawn touching this one. */
function around(cell?: string): string[] {
  const spots = sideCells("A");
  const from = spots.find(({ id }) => id === cell);
  if (!from) return [];
  const [here, next] = [centre(from), centre({ ...from, r: from.r + 1 })];
  const apart = ({ x, y }: typeof here) => Math.round(Math.hypot(x - here.x, y - here.y));
  return spots.filter((spot) => apart(centre(spot)) === apart(next)).map(({ id }) => id);
}

/** The two turns. The learner chooses the cells, so later lessons depend on the actions so far. */
export function lessonsAfter(actions: string[]): Lesson[] {
  const [blue, brown, gray] = actions.map(parseAction).flatMap(({ color, cell }) => (color && cell) || []);
  const free = (cells: string[]) => cells.filter((cell) => ![blue, brown, gray].includes(cell));

  const lesson = (name: LessonName, spots: string[], ...accepted: string[]) => ({ name, spots, accepted });
  function placing(name: LessonName, color: Color, cells: (string | undefined)[]) {
    return lesson(name, [`hand:${color}`, `cell:${cells[0]}`], ...cells.map((cell) => `place ${color} ${cell}`));
  }
  const best = (cells: string[]) => cells.toSorted((one, other) => favourite(other) - favourite(one));

  return [
    lesson("welcome", []),
    lesson("firstPile", ["pile:1"], "take 1"),
    placing("river", "blue", best(allCells().filter((cell) => around(cell).length < 6))),
    placing("trunk", "brown", best(around(blue))),
    placing("mountain", "gray", best(free(around(brown)))),
    lesson("hare", ["row:hare"], "card hare"),
    lesson("firstEnd", ["end"], "end"),
    lesson("refill", ["pile:1", "row:koala"]),
    lesson("opponent", []),
    lesson("secondPile", ["pile:1"], "take 1"),
    placing("stack", "gray", [gray]),
    placing("neighbour", "gray", free([...best(around(gray)), ...allCells()])),
    lesson("cube", ["held:hare", `cell:${gray}`], `cube hare ${gray}`),
    placing("tree", "green", [brown]),
    lesson("secondEnd", ["end"], "end"),
  ];
}
