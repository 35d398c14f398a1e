import { parseAction } from "../../api/notation";
import type { Scene } from "../../api/types";
import { animalUrl } from "../../art/animals";
import { StackIcon } from "../../art/Stack";
import { useActionText } from "../../i18n/actions";
import type { Player } from "../../i18n/players";
import { signed, useStrings } from "../../i18n/strings";
import { seatColor } from "./PlayerTabs";
import { tableStrings } from "./strings";
import "./Log.css";

/** A turn as a row of small pictures, each with its words for a screen reader and a tooltip. */
export function TurnSteps({ actions }: { actions: string[] }) {
  const actionText = useActionText();
  return (
    <span className="turn-steps">
      {actions.map((action, index) => {
        const { kind, color, card, cell } = parseAction(action);
        if (!color && !card) return null;
        return (
          <span
            key={index}
            className={`step-${kind}`}
            role="img"
            aria-label={actionText(action)}
            title={actionText(action)}
          >
            {color && <StackIcon tokens={[color]} />}
            {card && <img src={animalUrl(card)} alt="" />}
            {cell ?? (kind === "discard" ? "✕" : "+")}
          </span>
        );
      })}
    </span>
  );
}

/** Every turn so far, the latest first. */
export function Log({ scene, players }: { scene: Scene; players: Player[] }) {
  const t = useStrings(tableStrings);
  if (scene.log.length === 0) return <p className="muted">{t.emptyLog}</p>;
  return (
    <ol className="log">
      {scene.log
        .map(({ seat, actions, points }, number) => (
          <li key={number} style={seatColor(seat)}>
            <b className="player-name">{players[seat]?.name}</b>
            <b>{signed(points)}</b>
            <TurnSteps actions={actions} />
          </li>
        ))
        .reverse()}
    </ol>
  );
}
