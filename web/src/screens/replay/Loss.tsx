import clsx from "clsx";
import { Check } from "lucide-react";
import { useStrings } from "../../i18n/strings";
import { replayStrings } from "./strings";

/** Smaller losses are within the coach's own error, and are shown quietly. */
const NOTABLE = 2;

/** What a turn gave away. */
export function Loss({ points }: { points: number }) {
  const t = useStrings(replayStrings);
  const label = points > 0 ? t.lost(points.toFixed(1)) : t.wasBest;
  return (
    <span
      className={clsx("badge loss", points >= NOTABLE && "loss-notable")}
      role="img"
      aria-label={label}
      title={label}
    >
      {points > 0 ? `−${points.toFixed(1)}` : <Check />}
    </span>
  );
}
