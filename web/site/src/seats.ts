import { keepKeys } from "../../src/state/games";
import { post } from "../../src/transport";

/** Play a seat of a game by message in this browser from now on. */
export async function takeSeat(id: string, seat: number, name?: string) {
  keepKeys(id, (await post<{ keys: string[] }>(`/games/${id}/seats/${seat}/take`, { name })).keys);
}
