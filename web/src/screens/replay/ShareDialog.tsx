import { Play } from "lucide-react";
import { Link } from "wouter";
import { Dialog } from "../../components/Dialog";
import { FinishedGameButtons } from "../../components/FinishedGameButtons";
import { ShareLink } from "../../components/ShareLink";
import { useStrings } from "../../i18n/strings";
import { replayStrings } from "./strings";
import { addressOf } from "./usePlace";

interface Props {
  id: string;
  step: number;
  /** There is a game left to play from this step. */
  playable: boolean;
  onClose(): void;
}

/** What can be done with a position and its game. */
export function ShareDialog({ id, step, playable, onClose }: Props) {
  const t = useStrings(replayStrings);
  return (
    <Dialog title={t.share} onClose={onClose}>
      <div className="column">
        {playable && step > 0 && (
          <Link href={`/deal/${id}/${step}`} className="button primary">
            <Play /> {t.playOn}
          </Link>
        )}
        <FinishedGameButtons id={id} />
      </div>
      <h3>{t.link}</h3>
      <ShareLink path={addressOf(id, { step })} label={t.link} />
    </Dialog>
  );
}
