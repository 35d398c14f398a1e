import { useEffect, useState } from "react";
import type { Game } from "./useGame";

/** For each seat, the seconds until the reader may hand it to a bot; `null` where that is not in question. */
export function useAbsences({ view, receivedAt }: Game): (number | null)[] {
  const [now, setNow] = useState(0);
  const elapsed = Math.max(0, now - receivedAt) / 1000;
  const mayReplace = view.status === "playing" && view.yours.length > 0;
  const waits = view.seats.map(({ replaceable_in: wait, stand_in }, seat) =>
    wait === null || stand_in || !mayReplace || view.yours.includes(seat)
      ? null
      : Math.max(0, Math.ceil(wait - elapsed)),
  );
  const counting = waits.some(Boolean);
  useEffect(() => {
    const timer = counting ? setInterval(() => setNow(Date.now()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [counting]);
  return waits;
}
