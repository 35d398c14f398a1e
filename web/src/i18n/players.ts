import type { Seat } from "../api/types";
import { useStrings } from "./strings";
import { words } from "./words";

export interface Player {
  name: string;
  bot: boolean;
  /** A person who is not connected now. */
  away?: boolean;
  /** One of the reader's own seats. */
  mine?: boolean;
  /** A program that has joined as a guest. */
  program?: boolean;
  /** The name is the word for "you", which takes no ending. */
  you?: boolean;
}

/** Korean says 님 after a person's name. 님 and 봇 both end in a consonant, so 이, 을 and 은 always follow. */
export const politely = ({ name, bot }: Player) => (bot && name.endsWith("봇") ? name : `${name} 님`);

/** A name for every seat, in the reader's language; bots of one level are told apart by a letter. */
export function usePlayers(seats: Seat[]): Player[] {
  const w = useStrings(words);
  return seats.map((seat) => {
    if (seat.kind === "open") return { name: w.openSeat, bot: false };
    if (seat.kind === "human")
      return { name: seat.name || w.player(seat.number), bot: seat.stand_in, program: seat.program };
    const twins = seats.filter((other) => other.kind === "bot" && other.level === seat.level);
    const level = w.level[seat.level ?? ""] ?? "";
    return { name: w.bot(twins.length > 1 ? `${level} ${"ABCD"[twins.indexOf(seat)]}` : level), bot: true };
  });
}
