/** Which shape a habitat has, so that it can be put into words. */

interface Offset {
  q: number;
  r: number;
}

/** The cells around the cube's cell for each shape that has a name, in the order in which they are spoken. */
const SHAPES = {
  pair: ["1,0"],
  line: ["1,0", "2,0"],
  bend: ["1,0", "1,1"],
  between: ["1,0", "-1,0"],
  triangle: ["1,0", "0,1"],
  fork: ["1,0", "-1,1"],
  arc: ["1,0", "0,1", "-1,1"],
  diamond: ["1,1", "1,0", "0,1"],
};
export type Shape = keyof typeof SHAPES;

const turn = ({ q, r }: Offset) => ({ q: -r, r: q + r });
const mirror = ({ q, r }: Offset) => ({ q: r, r: q });

/** The shape that these cells form exactly, in any rotation or mirrored, with the cells in that shape's order. */
export function namedShape<Cell extends Offset>(cells: Cell[]): { shape: Shape; cells: Cell[] } | undefined {
  let moved: Offset[] = cells;
  for (let view = 0; view < 12; view++) {
    const places = moved.map(({ q, r }) => `${q},${r}`);
    for (const [shape, wanted] of Object.entries(SHAPES) as [Shape, string[]][]) {
      const ordered = wanted.flatMap((place) => cells[places.indexOf(place)] ?? []);
      if (ordered.length === wanted.length && ordered.length === cells.length) return { shape, cells: ordered };
    }
    moved = moved.map(view === 5 ? mirror : turn);
  }
}

/** The way from the cube's cell to another: one or two straight runs, each toward an hour of the clock. */
export function wayTo(cell: Offset): { steps: number; hour: number }[] {
  // `q` counts steps toward 4 o'clock and `r` toward 6. Each turn of the cell moves both two hours back.
  let hour = 4;
  while (cell.q < 0 || cell.r < 0) [cell, hour] = [turn(cell), hour + 10];
  const runs = [cell.q, cell.r].map((steps, index) => ({ steps, hour: (hour + 2 * index) % 12 || 12 }));
  return runs.filter(({ steps }) => steps > 0);
}
