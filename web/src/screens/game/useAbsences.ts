import { useNow } from "../../state/useNow";
import type { Game } from "./useGame";

/** For each seat, the seconds until the reader may hand it to a bot; `null` where that is not in question. */
export function useAbsences({ view, receivedAt }: Game): (number | null)[] {
  const now = useNow(view.seats.some(({ replaceable_in: wait }, seat) => wait && !view.yours.includes(seat)));
  const elapsed = Math.max(0, now - receivedAt) / 1000;
  const mayReplace = view.status === "playing" && view.yours.length > 0;
  const waits = view.seats.map(({ replaceable_in: wait, stand_in }, seat) =>
    wait === null || stand_in || !mayReplace || view.yours.includes(seat)
      ? null
      : Math.max(0, Math.ceil(wait - elapsed)),
  );
  return waits;
}
