/** What the graph of a game can draw: the scores or, from a review, the chances to win. */
import type { Replay, Review } from "./timeline";

export interface Curves {
  kind: "scores" | "chances" | "expected";
  /** Each seat's value before the first turn, and then after each turn. */
  values: number[][];
  bottom: number;
  top: number;
  /** The distance between the lines of the scale. */
  grid: number;
}

export function scoreCurves({ seats, turns }: Replay): Curves {
  const values = [seats.map(() => 0), ...turns.map(({ totals }) => totals)];
  return { kind: "scores", values, bottom: 0, top: Math.max(25, ...values.flat()), grid: 25 };
}

/** Everyone's chance to win, or a solo player's expected score. A review from before there were chances has neither. */
export function reviewCurves(replay: Replay, { turns }: Review): Curves | undefined {
  const [first] = turns;
  if (!first) return undefined;
  if (replay.seats.length === 1) {
    const scores = [first.best.expected_score, ...turns.map(({ played }) => played.expected_score)];
    const bottom = Math.floor(Math.min(...scores) / 10) * 10;
    const grid = Math.max(...scores) - bottom > 50 ? 20 : 10;
    const top = bottom + grid * Math.max(1, Math.ceil((Math.max(...scores) - bottom) / grid));
    return { kind: "expected", values: scores.map((score) => [score]), bottom, top, grid };
  }
  if (!first.chances) return undefined;
  const even = replay.seats.map(() => 100 / replay.seats.length);
  const values = [even, ...turns.map(({ chances }) => chances?.map((chance) => 100 * chance) ?? even)];
  return { kind: "chances", values, bottom: 0, top: 100, grid: 50 };
}
