import { post } from "../transport";
import type { Api } from "../api/types";
import { useSettings } from "./settings";
import { stored } from "./stored";

/** The server's limit on games in one request for summaries. */
const BATCH = 200;

export type Summary = Api<"GameSummary">;

/** The seat keys that this browser holds, by game. With no accounts, they are all that makes a game one's own. */
export const useGames = stored<{ keys: Record<string, string[]>; putAway: string[] }>("games", {
  keys: {},
  putAway: [],
});

/** Take an unfinished game off the home page, or bring it back. Its keys stay. */
export const putAway = (id: string, away: boolean) =>
  useGames.setState((games) => ({
    putAway: [...games.putAway.filter((other) => other !== id), ...(away ? [id] : [])],
  }));

const NO_KEYS: string[] = [];
export const keysOf = (id: string, { keys } = useGames.getState()) => (Object.hasOwn(keys, id) && keys[id]) || NO_KEYS;
export const useKeys = (id: string) => useGames((games) => keysOf(id, games));

export function keepKeys(id: string, more: string[]) {
  useGames.setState(({ keys }) => ({ keys: { ...keys, [id]: [...new Set([...(keys[id] ?? []), ...more])] } }));
}

/** Create a game, keep its keys, and return its address. */
export async function startGame(game: Api<"NewGame">): Promise<string> {
  const { id, keys } = await post<{ id: string; keys: (string | null)[] }>("/games", game);
  keepKeys(
    id,
    keys.filter((key) => key !== null),
  );
  return `/game/${id}`;
}

export const mySeat = () => ({ kind: "human" as const, name: useSettings.getState().name });

export const startFirstGame = () =>
  startGame({ side: "A", scoring: "guide", spirits: false, seats: [mySeat(), { kind: "bot", level: "easy" }] });

export const isMyMove = (game: Summary) =>
  game.status === "playing" && game.to_move !== null && game.yours.includes(game.to_move);

/** This browser's games: those waiting for it first, then the most recent. */
export async function myGames(): Promise<Summary[]> {
  const held = Object.entries(useGames.getState().keys).map(([id, keys]) => ({ id, keys }));
  const games: Summary[] = [];
  for (let start = 0; start < held.length; start += BATCH) {
    games.push(...(await post<{ games: Summary[] }>("/summaries", { games: held.slice(start, start + BATCH) })).games);
  }
  // A rematch takes the same keys, also for someone who had left before it was offered.
  const known = new Set(held.map(({ id }) => id));
  const rematched = games.filter((game) => game.rematch && game.yours.length > 0 && !known.has(game.rematch));
  for (const game of rematched) keepKeys(game.rematch ?? "", useGames.getState().keys[game.id] ?? []);
  if (rematched.length > 0) return myGames();
  return games.sort((a, b) => Number(isMyMove(b)) - Number(isMyMove(a)) || b.updated - a.updated);
}
