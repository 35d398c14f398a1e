import { expect, test } from "vitest";
import { around, keyOf, mirrored, regionPath, ringsFrom } from "./geometry";

const middle = { q: 0, r: 0 };
const line = [0, 1, 2].map((q) => ({ q, r: 0 }));
const corners = (path: string) =>
  path
    .split("Z")
    .slice(0, -1)
    .map((loop) => loop.split("Q").length - 1);

test.each([
  ["no cell", [], []],
  ["one cell", [middle], [6]],
  ["a line of three", line, [14]],
  ["two cells apart", [middle, { q: 2, r: 0 }], [6, 6]],
  ["a ring, with its hole", around(middle), [18, 6]],
])("%s has one outline for each border", (_, spots, expected) => {
  expect(corners(regionPath(spots, 5, 0.5))).toEqual(expected);
});

test("a ripple spreads over touching cells only, by distance", () => {
  const spots = [...line, { q: 4, r: 0 }];
  expect(ringsFrom(line[1] ?? middle, spots).map((ring) => ring.map(keyOf))).toEqual([["1 0"], ["0 0", "2 0"]]);
});

test("mirroring swaps left and right, and keeps up and down", () => {
  expect(around(middle).map(mirrored).map(keyOf)).toEqual(["-1 1", "0 1", "1 0", "1 -1", "0 -1", "-1 0"]);
});
