import { useGames } from "../../src/state/games";
import { post } from "../../src/transport";

/** Play a seat of a game by message in this browser from now on. */
export async function takeSeat(id: string, seat: number, name?: string) {
  const { keys } = await post<{ keys: string[] }>(`/games/${id}/seats/${seat}/take`, { name });
  useGames.setState((games) => ({ keys: { ...games.keys, [id]: keys } }));
}
