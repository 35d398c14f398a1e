import { expect, test } from "vitest";
import type { Summary } from "./games";
import { outcomeOf, whyNotOwn } from "./results";

const game = (changes: object) =>
  ({ yours: [1], origin: "new", winners: [1], seats: [{ bot_turns: 9 }, { bot_turns: 0 }], ...changes }) as Summary;

test.each([
  [{}, undefined],
  [{ origin: "same_deal" }, undefined],
  [{ yours: [0] }, "bot_played"],
  [{ yours: [0, 1] }, "shared"],
  [{ origin: "played_on" }, "played_on"],
])("a game with %o is left out as %s", (changes, reason) => {
  expect(whyNotOwn(game(changes))).toBe(reason);
});

test("a shared win and a loss are told from a win", () => {
  expect([[1], [0, 1], [0]].map((winners) => outcomeOf(game({ winners })))).toEqual(["won", "shared", "lost"]);
});
