/** Where a player's cubes stand. The T-Rex's score and the coach need that; other scores need only how many. */
import type { BoardState } from "../../api/types";
import { cardInfo, findCard, terrainOf } from "../../state/catalog";

export interface CubeBoard {
  cells: BoardState["cells"];
  /** The number of cubes placed from each card. */
  cards: Record<string, number>;
  /** The card whose cube stands on each cell. */
  cubes: Record<string, string>;
}

const standsOn = (card: string, { cells }: CubeBoard, cell: string) =>
  cardInfo(card).habitat[0]?.terrain === terrainOf(cells[cell] ?? []);

/** Each card with cubes that are placed but not yet marked on a cell, and how many. */
export function unmarkedCubes({ cards, cubes }: CubeBoard): [card: string, count: number][] {
  const marked = (card: string) => Object.values(cubes).filter((each) => each === card).length;
  return Object.entries(cards).flatMap(([card, placed]) =>
    placed > marked(card) ? [[card, placed - marked(card)]] : [],
  );
}

/** The cards whose unmarked cubes could stand on this cell. */
export const cardsFor = (board: CubeBoard, cell: string) =>
  unmarkedCubes(board).flatMap(([card]) => (standsOn(card, board, cell) ? card : []));

/** The marks that still hold after cells were repainted or cards changed. */
export function fittingCubes(board: CubeBoard): CubeBoard["cubes"] {
  const kept: CubeBoard = { ...board, cubes: {} };
  for (const [cell, card] of Object.entries(board.cubes))
    if (cardsFor(kept, cell).includes(card)) kept.cubes[cell] = card;
  return kept.cubes;
}

/** The marks after a tap on a cell, which goes through the cards that could stand there and then clears it. */
export function afterTap(board: CubeBoard, cell: string): CubeBoard["cubes"] {
  const { [cell]: present, ...others } = board.cubes;
  const cards = cardsFor({ ...board, cubes: others }, cell);
  const next = cards[present ? cards.indexOf(present) + 1 : 0];
  return next ? { ...others, [cell]: next } : others;
}

/** The placed spirit that scores by where cubes stand, while some of them are not marked. */
export const uncountedSpirit = (board: CubeBoard) =>
  unmarkedCubes(board).length > 0
    ? Object.keys(board.cards).find((card) => board.cards[card] && findCard(card)?.spirit?.by === "herd")
    : undefined;

/** A board that can be scored while a spirit is uncounted: the same, as if that spirit's cube were not placed. */
export function withoutCube<Board extends CubeBoard>(board: Board, spirit?: string): Board {
  if (!spirit) return board;
  const unplaced = { ...board, cards: { ...board.cards, [spirit]: 0 } };
  return { ...unplaced, cubes: fittingCubes(unplaced) };
}
