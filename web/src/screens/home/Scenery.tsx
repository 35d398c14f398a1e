import type { Cells } from "../../art/Landscape";
import { Board } from "../../components/Board";

const CELLS: Cells = {
  a1: ["gray", "gray", "gray"],
  a2: ["blue"],
  a3: ["green"],
  b1: ["gray", "gray"],
  b2: ["blue"],
  b3: ["green"],
  c1: ["gray"],
  c2: ["brown", "brown", "green"],
  c3: ["blue"],
  d1: ["brown", "green"],
  d2: ["brown", "red"],
  d3: ["blue"],
  e1: ["brown", "brown", "green"],
  e2: ["yellow"],
  e3: ["yellow"],
  f1: ["yellow"],
  f2: ["gray", "red"],
};
const CUBES = { a2: "salmon", e1: "wolf", d3: "duck" };

/** The home page's picture: a piece of a finished board. */
export const Scenery = () => (
  <div className="scenery" aria-hidden>
    <Board side="B" cells={CELLS} cubes={CUBES} only={Object.keys(CELLS)} label="" />
  </div>
);
