import { useActionText } from "../../i18n/actions";
import type { Player } from "../../i18n/players";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import type { Drawn } from "../../state/anticipate";
import { useVerdict } from "../ScoreSheet";
import { tableStrings } from "./strings";
import type { Turn } from "./useTurn";

interface Props {
  scene: Drawn;
  players: Player[];
  turn: Turn;
  /** Several people use this screen, so "your turn" would not say whose. */
  shared?: boolean;
}

/** Whose turn it is, what is left to do in it, and any warning about ending it. */
export function Prompt({ scene, players, turn, shared }: Props) {
  const [t, w] = [useStrings(tableStrings), useStrings(words)];
  const actionText = useActionText();
  const verdict = useVerdict(scene, players);
  const mover = players[scene.to_move ?? -1];
  if (!mover) return <b>{verdict}</b>;

  function task(): { text: string; warning?: boolean } {
    const latest = scene.log.at(-1);
    const action = latest?.seat === scene.to_move && latest.actions.at(-1);
    if (!turn.choices && scene.unconfirmed) return { text: t.ending };
    if (!turn.choices) return { text: action ? actionText(action) : mover?.bot ? t.thinking : "" };
    if (scene.choosing_spirit) return { text: t.chooseSpirit };
    if (turn.cube) return { text: t.chooseCubeCell(w.card(turn.cube)) };
    if (turn.discarding) return { text: t.chooseDiscard };
    const cube = turn.cubeCards.length > 0;
    if (!turn.mayEnd) {
      const also = cube ? t.cubeReady : turn.mayTakeCard ? t.mayTakeCard : "";
      return { text: `${scene.pile_taken ? t.placeTokens(scene.hand.length) : t.takePile} ${also}` };
    }
    const ending = turn.choices.ends_game;
    const discard = turn.discard ? t.willDiscard(w.card(turn.discard)) : "";
    if (cube || ending)
      return { text: `${cube ? t.cubeLeft : ""} ${ending ? t.endsGame[ending] : ""} ${discard}`, warning: true };
    if (discard) return { text: discard };
    if (scene.unconfirmed) return { text: "" };
    return { text: turn.mayTakeCard ? t.cardOrEnd : t.allDone };
  }

  const { text, warning } = task();
  return (
    <p className={warning ? "prompt-warning" : undefined}>
      {scene.ending && <span className="last-round">{t.lastRound}</span>}{" "}
      {!warning && <b>{turn.choices && !shared ? t.yourTurn : t.turnOf(mover)}</b>} {text}
    </p>
  );
}
