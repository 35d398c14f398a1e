import { endsTurn, parseAction } from "../api/notation";
import type { Scene } from "../api/types";

/**
 * Show an action before the server has answered, by moving the piece that was tapped. Nothing is judged here: the
 * server's answer replaces this picture, and a refusal takes it back. Advice that the action may have outdated is
 * dropped, so that the next tap goes to the server instead of being turned down here.
 */
function moved<S extends Scene>(before: S, action: string): S {
  const scene = structuredClone(before);
  const seat = scene.to_move ?? 0;
  const { boards, scores, choices, log } = scene;
  const [board, score] = [boards[seat], scores[seat]];
  if (!board || !score || !choices) return before;
  if (endsTurn(action)) return { ...scene, choices: null, legal_actions: [] };

  const { kind, pile = 0, color, card = "", cell = "" } = parseAction(action);
  let points = 0;
  if (kind === "take") {
    scene.hand = scene.piles[pile - 1] ?? [];
    scene.piles[pile - 1] = [];
    scene.pile_taken = pile;
  } else if (color) {
    points = choices.gains[color]?.[cell] ?? 0;
    choices.gains = {};
    board.cells[cell] = [...(board.cells[cell] ?? []), color];
    scene.hand.splice(scene.hand.indexOf(color), 1);
    if (scene.hand.length === 0) scene.legal_actions.push("end");
  } else if (kind === "cube") {
    points = choices.cubes.find((cube) => cube.card === card && cube.cell === cell)?.points ?? 0;
    choices.cubes = choices.cubes.filter((cube) => cube.cell !== cell);
    choices.card_refusal = null;
    board.cubes[cell] = card;
    for (const held of board.cards) if (held.id === card) held.placed += 1;
  } else {
    board.cards.push({ id: card, placed: 0, finished: false });
    scene.row = scene.row.map((offered) => (offered === card ? null : offered));
    scene.card_taken ||= kind === "card";
    scene.choosing_spirit = false;
    choices.card_refusal = null;
  }

  const turn = log.at(-1);
  if (turn && !turn.actions.some(endsTurn)) turn.actions.push(action);
  else log.push({ seat, actions: [action], points });
  score.total += points;
  choices.can_undo = true;
  scene.step += 1;
  return scene;
}

/** The scene after the actions still on their way. `earlier` holds this turn's scenes by step, for undo. */
export function anticipate<S extends Scene>(scene: S, pending: string[], earlier = new Map<number, S>()): S {
  const seen = new Map(earlier);
  return pending.reduce((current, action) => {
    seen.set(current.step, current);
    return action === "undo" ? (seen.get(current.step - 1) ?? current) : moved(current, action);
  }, scene);
}
