/** What has been entered in the score pad, kept in the browser together with the steps that undo goes back through. */
import type { Api, Scoring, Side } from "../../api/types";
import { findCard, sideCells, terrainOf, tokensOf } from "../../state/catalog";
import { stored } from "../../state/stored";

const UNDO_STEPS = 200;

export type BoardFile = Api<"BoardFile">;

/** One player's board. `cells` may hold cells of the other side, so that changing the side and back loses nothing. */
export interface Entry {
  name: string;
  cells: BoardFile["cells"];
  cards: BoardFile["cards"];
}

export interface Pad {
  side: Side;
  scoring: Scoring;
  entries: Entry[];
  /** The player being entered. Undo restores it too, and so shows the board that it changes. */
  seat: number;
}

const BLANK: Entry = { name: "", cells: {}, cards: {} };

export const usePad = stored<{ pad: Pad; past: Pad[]; naming: boolean }>("pad", {
  pad: { side: "A", scoring: "guide", entries: [BLANK], seat: 0 },
  past: [],
  naming: false,
});

const current = () => usePad.getState().pad;

export const shownEntry = ({ entries, seat }: Pad) => entries[seat] ?? BLANK;

export const isBlank = ({ cells, cards }: Entry) => Object.keys({ ...cells, ...cards }).length === 0;

const keeping = <Value>(table: Record<string, Value>, keep: (key: string) => boolean) =>
  Object.fromEntries(Object.entries(table).filter(([key]) => keep(key)));

/** An entry as a board file, without its name. */
export function boardOf({ side, scoring }: Pad, { cells, cards }: Entry) {
  return { side, scoring, cells: keeping(cells, (cell) => sideCells(side).some(({ id }) => id === cell)), cards };
}

/** Make one step that can be undone. The letters of a name, typed one after another, are a single step. */
export function change(changes: Partial<Pad>, naming = false) {
  usePad.setState((state) => ({
    pad: { ...state.pad, ...changes },
    past: naming && state.naming ? state.past : [...state.past, state.pad].slice(-UNDO_STEPS),
    naming,
  }));
}

export function undo() {
  usePad.setState(({ pad, past }) => ({ pad: past.at(-1) ?? pad, past: past.slice(0, -1), naming: false }));
}

export const showSeat = (seat: number) => usePad.setState({ pad: { ...current(), seat }, naming: false });

function withEntry(changes: Partial<Entry>): Pick<Pad, "entries"> {
  const { entries, seat } = current();
  return { entries: entries.map((entry, index) => (index === seat ? { ...entry, ...changes } : entry)) };
}

export const rename = (name: string) => change(withEntry({ name }), true);

/** Says whether the cell changed. */
export function paint(cell: string, terrain: string): boolean {
  const { cells } = shownEntry(current());
  if (terrainOf(cells[cell] ?? []) === terrain) return false;
  const tokens = tokensOf(terrain);
  change(withEntry({ cells: tokens.length ? { ...cells, [cell]: tokens } : keeping(cells, (id) => id !== cell) }));
  return true;
}

/** Choosing a spirit replaces the one chosen before. */
export function setCubes(card: string, cubes: number) {
  const { cards } = shownEntry(current());
  const others = keeping(cards, (id) => !(findCard(id)?.spirit && findCard(card)?.spirit));
  change(withEntry({ cards: { ...others, [card]: cubes } }));
}

export const removeCard = (card: string) =>
  change(withEntry({ cards: keeping(shownEntry(current()).cards, (id) => id !== card) }));

export const addPlayer = () => change({ entries: [...current().entries, BLANK], seat: current().entries.length });

export function removePlayer() {
  const { entries, seat } = current();
  change({ entries: entries.filter((_, index) => index !== seat), seat: Math.max(0, seat - 1) });
}

/** The players stay, since the same people usually play again. */
export const clearBoards = () =>
  change({ entries: current().entries.map(({ name }) => ({ ...BLANK, name })), seat: 0 });

/**
 * Put a file's board in the shown player's place. The file sets the side and the table only while nobody else has
 * entered anything, so that it never changes another player's score.
 */
export function openBoard({ side, scoring, name, cells, cards }: BoardFile): "opened" | "table_kept" | "other_side" {
  const pad = current();
  const alone = pad.entries.every((entry, index) => index === pad.seat || isBlank(entry));
  if (!alone && side !== pad.side) return "other_side";
  change({ ...withEntry({ name: name ?? shownEntry(pad).name, cells, cards }), ...(alone && { side, scoring }) });
  return alone || scoring === pad.scoring ? "opened" : "table_kept";
}
