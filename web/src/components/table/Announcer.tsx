import { useEffect, useEffectEvent, useState } from "react";
import type { Scene } from "../../api/types";
import { useActionText } from "../../i18n/actions";
import type { Player } from "../../i18n/players";
import { signed, useStrings } from "../../i18n/strings";
import { dismissNotice, notify } from "../../state/notice";
import { tableStrings } from "./strings";

const KEPT = 40;

/** Speaks each move to a screen reader as it is added, and announces the last round to everyone. */
export function Announcer({ scene, players }: { scene: Scene; players: Player[] }) {
  const t = useStrings(tableStrings);
  const actionText = useActionText();
  const [endingAtFirst] = useState(scene.ending);
  const ending = scene.is_over || endingAtFirst ? null : scene.ending;
  const announce = useEffectEvent((reason: "board" | "bag") => notify(t.lastRoundBegins[reason]));
  useEffect(() => {
    if (!ending) return;
    announce(ending);
    return dismissNotice;
  }, [ending]);

  const lines = scene.log.flatMap(({ seat, actions, points }) =>
    actions.map(
      (action) => `${players[seat]?.name}: ${actionText(action)}${action === "end" ? `, ${signed(points)}` : ""}`,
    ),
  );
  return (
    <div className="visually-hidden" role="log" aria-label={t.log}>
      {lines.map((line, step) => step >= lines.length - KEPT && <p key={`${step} ${line}`}>{line}</p>)}
    </div>
  );
}
