import { Link2, Send } from "lucide-react";
import { useState } from "react";
import type { GameView } from "../../src/api/types";
import { Dialog } from "../../src/components/Dialog";
import { ShareLink } from "../../src/components/ShareLink";
import { usePlayers } from "../../src/i18n/players";
import { useStrings } from "../../src/i18n/strings";
import { useLoad } from "../../src/state/useLoad";
import { useTask } from "../../src/state/useTask";
import { get } from "../../src/transport";
import { PasteLink } from "./PasteLink";
import { takeSeat } from "./seats";
import { siteStrings } from "./strings";
import { addressOf } from "./transport";

/** In a game by message: passes the game on to whoever is to move, or its result to everyone. */
export function SendTurn({ view }: { view: GameView }) {
  const t = useStrings(siteStrings);
  const next = usePlayers(view.seats)[view.to_move ?? -1];
  const [dialog, setDialog] = useState<"copied" | "plain">();
  const { run } = useTask();
  // Fetched beforehand, since browsers open the share sheet only straight after a tap.
  const link = useLoad(`${view.id} ${view.version}`, () => get<{ code: string }>(`/games/${view.id}/link`));
  const path = link.fresh && `/m/${link.value?.code}`;
  const label = next ? t.sendTo(next) : t.sendResult;

  async function send(url: string) {
    try {
      if ("share" in navigator) return await navigator.share({ text: next ? t.yourTurn(next) : t.finished, url });
      await window.navigator.clipboard.writeText(url);
      setDialog("copied");
    } catch (error) {
      // Plain http has neither, and a messenger's own browser may refuse both.
      if (!(error instanceof DOMException && error.name === "AbortError")) setDialog("plain");
    }
  }

  return (
    <>
      <button
        type="button"
        className="button primary fill site-send"
        data-spot="send"
        disabled={!path}
        onClick={() => path && send(addressOf(path))}
      >
        <Send /> <span>{label}</span>
      </button>
      <button
        type="button"
        className="icon-button"
        aria-label={t.showLink}
        disabled={!path}
        onClick={() => setDialog("plain")}
      >
        <Link2 />
      </button>
      {dialog && path && (
        <Dialog title={label} onClose={() => setDialog(undefined)}>
          <p>{dialog === "copied" ? t.copied : t.paste}</p>
          <ShareLink path={path} label={t.link} />
          {next && (
            <>
              <p className="muted">{t.answer}</p>
              <PasteLink />
              <button
                type="button"
                className="button quiet"
                onClick={() => run(() => takeSeat(view.id, view.to_move ?? 0))}
              >
                {t.playHere(next)}
              </button>
            </>
          )}
        </Dialog>
      )}
    </>
  );
}
