import type { GameView } from "../../api/types";
import type { Player } from "../../i18n/players";
import { useStrings } from "../../i18n/strings";
import { gameStrings } from "./strings";

/** Why the game ended, and whose turns were partly a bot's. */
export function Ending({ view, players }: { view: GameView; players: Player[] }) {
  const t = useStrings(gameStrings);
  const ender = players[view.ended_by ?? -1];
  const lines = [
    view.ending === "board" && ender && t.endedByBoard(ender),
    view.ending === "bag" && t.endedByBag,
    ...players.map((player, seat) => {
      const turns = view.seats[seat]?.bot_turns;
      return turns && t.botTurns(player, turns);
    }),
  ];
  return <p className="muted">{lines.filter(Boolean).join(" ")}</p>;
}
