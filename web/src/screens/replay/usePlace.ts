import { useEffect, useState } from "react";
import { useLocation, useSearchParams } from "wouter";

const SHOWN = ["review", "played", "best"] as const;
/** The address follows only after this pause, since a held key would change it more often than browsers allow. */
const SETTLE_MS = 150;

export interface Place {
  step: number;
  /** The review itself, or one of the two turns that it compares at this step. */
  show?: (typeof SHOWN)[number];
}

export const addressOf = (id: string, { step, show }: Place) => `/replay/${id}/${step}${show ? `?show=${show}` : ""}`;

/** Where the reader is in a replay, kept in the address. An address with no valid step shows the end. */
export function usePlace(id: string, written: string | undefined, last: number) {
  const [, navigate] = useLocation();
  const [search] = useSearchParams();
  const [ahead, setAhead] = useState<Place>();
  const step = /^\d+$/.test(written ?? "") ? Math.min(Number(written), last) : last;

  useEffect(() => {
    if (!ahead) return;
    const timer = setTimeout(() => {
      navigate(addressOf(id, ahead), { replace: true });
      setAhead(undefined);
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  }, [id, ahead, navigate]);

  return {
    place: ahead ?? { step, show: SHOWN.find((each) => each === search.get("show")) },
    /** Move without adding an entry to the browser's history. */
    move: (place: Place) => setAhead(place),
    /** Move and add a history entry, so that Back returns here. */
    visit(place: Place) {
      if (ahead) navigate(addressOf(id, ahead), { replace: true });
      navigate(addressOf(id, place));
      setAhead(undefined);
    },
  };
}
