import { WifiOff } from "lucide-react";
import { Page } from "../../components/Page";
import { Waiting } from "../../components/Waiting";
import { useStrings } from "../../i18n/strings";
import { GameTable } from "./GameTable";
import { gameStrings } from "./strings";
import { useGame } from "./useGame";
import { WaitingRoom } from "./WaitingRoom";
import "./GameScreen.css";

export function GameScreen({ id }: { id: string }) {
  const t = useStrings(gameStrings);
  const { game, failure, reconnecting } = useGame(id);

  function screen() {
    if (!game || failure) {
      return (
        <Page title={t.game}>
          <Waiting error={failure} />
        </Page>
      );
    }
    return game.view.status === "waiting" ? <WaitingRoom game={game} /> : <GameTable game={game} />;
  }

  return (
    <>
      {screen()}
      <div className="reconnecting" role="status" data-unsent={game?.unsent}>
        {(reconnecting || game?.late) && !failure && (
          <p>
            <WifiOff /> {reconnecting && <span>{t.reconnecting}</span>}
            {!!game?.unsent && <span>{t.unsent(game.unsent)}</span>}
          </p>
        )}
      </div>
    </>
  );
}
