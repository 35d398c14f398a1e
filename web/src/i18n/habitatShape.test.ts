import { expect, test } from "vitest";
import { namedShape, wayTo } from "./habitatShape";

const cells = (written: string) =>
  written.split(" ").map((place) => {
    const [q = 0, r = 0] = place.split(",").map(Number);
    return { q, r, place };
  });

test.each([
  ["0,-1", "pair", "0,-1"],
  ["-2,2 -1,1", "line", "-1,1 -2,2"],
  ["-2,1 -1,1", "bend", "-1,1 -2,1"],
  ["-1,0 -2,1", "bend", "-1,0 -2,1"],
  ["1,0 -1,0", "between", "1,0 -1,0"],
  ["-1,0 -1,1", "triangle", "-1,1 -1,0"],
  ["-1,0 0,1", "fork", "0,1 -1,0"],
  ["0,1 1,0 -1,1", "arc", "1,0 0,1 -1,1"],
  ["1,0 0,1 1,1", "diamond", "1,1 1,0 0,1"],
])("%s is a %s", (written, shape, order) => {
  const found = namedShape(cells(written));
  expect([found?.shape, found?.cells.map(({ place }) => place).join(" ")]).toEqual([shape, order]);
});

test.each(["2,0", "1,0 2,0 3,0", "1,0 -1,1 0,-1", "1,0 0,1 2,0"])(
  "%s has no name, though it is near one",
  (written) => {
    expect(namedShape(cells(written))).toBeUndefined();
  },
);

test.each([
  ["0,-1", "1 to 12"],
  ["3,0", "3 to 4"],
  ["-2,2", "2 to 8"],
  ["-2,1", "1 to 8, 1 to 10"],
  ["1,-3", "2 to 12, 1 to 2"],
])("the way to %s is %s", (written, way) => {
  const runs = cells(written).flatMap(wayTo);
  expect(runs.map(({ steps, hour }) => `${steps} to ${hour}`).join(", ")).toBe(way);
});
