import { endsTurn } from "../../api/notation";
import type { Scene } from "../../api/types";

/** Earlier turns can't change, so the number of steps and the current turn's actions identify a position. */
export interface Position {
  step: number;
  turn: string[];
}

/** An action with the position that it was chosen in. It is stored in the browser until the server has answered. */
export interface Tap extends Position {
  action: string;
  /** What the player had been warned of, had they ended the turn there. */
  warnings: string[];
}

const actionsOf = (scene: Scene) => scene.log.flatMap((turn) => turn.actions);

export function turnSoFar({ log }: Scene): string[] {
  const actions = log.at(-1)?.actions ?? [];
  return actions.some(endsTurn) ? [] : actions;
}

/** The cards that still have a cube to place, and the reason why the game would end. */
const warningsIn = ({ choices }: Scene) =>
  choices ? [...choices.cubes.map(({ card }) => card), ...(choices.ends_game ? [choices.ends_game] : [])] : [];

export const tapIn = (scene: Scene, action: string): Tap => ({
  action,
  step: scene.step,
  turn: turnSoFar(scene),
  warnings: warningsIn(scene),
});

export const belongsIn = ({ step, turn }: Position, scene: Scene) =>
  scene.step === step && turnSoFar(scene).join() === turn.join();

/** Whether the game shows this tap as played, as it does when only the answer was lost. */
export function wasPlayed({ action, step, turn }: Tap, scene: Scene): boolean {
  const since = actionsOf(scene).slice(step - turn.length);
  if (action === "undo") return since.join() === turn.slice(0, -1).join();
  return since.slice(0, turn.length + 1).join() === [...turn, action].join();
}

/** Why a tap that ends the turn must not be sent: a warning has come up that its player never saw. */
export function unseenWarning(tap: Tap, scene: Scene): "cube_appeared" | "end_appeared" | undefined {
  const unseen = endsTurn(tap.action) && warningsIn(scene).find((warning) => !tap.warnings.includes(warning));
  if (!unseen) return undefined;
  return unseen === scene.choices?.ends_game ? "end_appeared" : "cube_appeared";
}
