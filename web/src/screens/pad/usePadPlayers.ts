import type { Player } from "../../i18n/players";
import { useStrings } from "../../i18n/strings";
import type { Pad } from "./pad";
import { padStrings } from "./strings";

export function usePadPlayers({ entries }: Pad): Player[] {
  const t = useStrings(padStrings);
  return entries.map(({ name }, seat) => ({ name: name.trim() || t.player(seat + 1), bot: false }));
}
