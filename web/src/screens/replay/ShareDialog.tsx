import { Download, Play, Repeat } from "lucide-react";
import { Link } from "wouter";
import { get } from "../../api/client";
import { Dialog } from "../../components/Dialog";
import { ShareLink } from "../../components/ShareLink";
import { useStrings } from "../../i18n/strings";
import { download } from "../../state/download";
import { useTask } from "../../state/useTask";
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
  const { run } = useTask();
  const saveRecord = async () => download(`harmonies-${id}.json`, await get(`/games/${id}/record`));
  return (
    <Dialog title={t.share} onClose={onClose}>
      <div className="column">
        {playable && step > 0 && (
          <Link href={`/deal/${id}/${step}`} className="button primary">
            <Play /> {t.playOn}
          </Link>
        )}
        <Link href={`/deal/${id}`} className="button">
          <Repeat /> {t.sameDeal}
        </Link>
        <button type="button" className="button" onClick={() => run(saveRecord)}>
          <Download /> {t.record}
        </button>
      </div>
      <h3>{t.link}</h3>
      <ShareLink path={addressOf(id, { step })} label={t.link} />
    </Dialog>
  );
}
