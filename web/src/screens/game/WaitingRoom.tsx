import { useState, type FormEvent } from "react";
import { post } from "../../transport";
import { NameInput } from "../../components/NameInput";
import { Page } from "../../components/Page";
import { useStrings } from "../../i18n/strings";
import { keepKeys } from "../../state/games";
import { useSettings } from "../../state/settings";
import { useTask } from "../../state/useTask";
import { Links } from "./Links";
import { SeatList, TableFacts } from "./SeatList";
import { gameStrings } from "./strings";
import type { Game } from "./useGame";

function Join({ id }: { id: string }) {
  const t = useStrings(gameStrings);
  const [name, setName] = useState(useSettings.getState().name);
  const { busy, run } = useTask();

  function submit(event: FormEvent) {
    event.preventDefault();
    useSettings.setState({ name: name.trim() });
    void run(async () => keepKeys(id, [(await post<{ key: string }>(`/games/${id}/join`, { name: name.trim() })).key]));
  }

  return (
    <form onSubmit={submit}>
      <NameInput label={t.yourName} value={name} onChange={setName} />
      <button className="button primary" aria-disabled={busy}>
        {t.sitDown}
      </button>
    </form>
  );
}

/** A host comes here to invite and a guest to sit down, so each sees that first. */
export function WaitingRoom({ game }: { game: Game }) {
  const t = useStrings(gameStrings);
  const { id, seats, yours, is_host } = game.view;
  const links = (
    <section className="panel">
      <Links game={game} />
    </section>
  );
  return (
    <Page title={t.waitingRoom} wide>
      <div className="waiting-room">
        {is_host && links}
        <section className="panel">
          <h2 aria-live="polite">{t.waitingFor(seats.filter(({ kind }) => kind === "open").length)}</h2>
          {yours.length === 0 && <Join id={id} />}
          <SeatList game={game} />
          <TableFacts game={game} />
        </section>
        {!is_host && links}
      </div>
    </Page>
  );
}
