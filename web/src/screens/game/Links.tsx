import { Smartphone } from "lucide-react";
import { useState } from "react";
import { ShareLink } from "../../components/ShareLink";
import { useStrings } from "../../i18n/strings";
import { gameStrings } from "./strings";
import { deviceLink, type Game } from "./useGame";

/** The link for others, and on request the private one that carries the reader's keys. */
export function Links({ game }: { game: Game }) {
  const t = useStrings(gameStrings);
  const [showPrivate, setShowPrivate] = useState(false);
  const inviting = game.view.status === "waiting";
  const title = inviting ? t.invitation : t.watchLink;
  return (
    <>
      <h3>{title}</h3>
      <p className="muted">{inviting ? t.inviteNote : t.watchNote}</p>
      <ShareLink path={`/game/${game.view.id}`} label={title} qr={inviting} />
      {game.view.yours.length > 0 && (
        <button
          type="button"
          className="button"
          aria-expanded={showPrivate}
          onClick={() => setShowPrivate(!showPrivate)}
        >
          <Smartphone /> {t.deviceLink}
        </button>
      )}
      {showPrivate && (
        <>
          <p className="problem">{t.deviceNote}</p>
          <ShareLink path={deviceLink(game)} label={t.deviceLink} qr />
        </>
      )}
    </>
  );
}
