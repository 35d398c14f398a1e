import type { Color } from "../api/types";
import { backToFront, centre, hexPath, type Axial } from "./geometry";
import { BOARD, GROUND } from "./palette";
import { Stack } from "./Stack";

const RIM = hexPath(60, 0.22);
const CELL = hexPath(47.5);
const FULL_CELL = hexPath(50.6, 0.03);

export type Spot = Axial & { id: string };
export type Cells = Partial<Record<string, readonly Color[]>>;

export const placeAt = (spot: Axial, down = 0) => `translate(${centre(spot).x} ${centre(spot).y + down})`;

/** The board itself. The ground takes each stack's colour and joins its neighbours', so rivers and woods appear. */
export function Ground({ spots, cells }: { spots: Spot[]; cells: Cells }) {
  return (
    <>
      <g className="ground-rim" fill={BOARD.rim}>
        {spots.map((spot) => (
          <path key={spot.id} d={RIM} transform={placeAt(spot, 6)} />
        ))}
      </g>
      <g className="ground-base" fill={BOARD.base}>
        {spots.map((spot) => (
          <path key={spot.id} d={RIM} transform={placeAt(spot)} />
        ))}
      </g>
      {spots.map((spot) => {
        const top = cells[spot.id]?.at(-1);
        return (
          <path
            key={spot.id}
            className={top ? "ground-filled" : "ground-empty"}
            d={top ? FULL_CELL : CELL}
            fill={top ? GROUND[top] : BOARD.cell}
            transform={placeAt(spot)}
          />
        );
      })}
    </>
  );
}

interface StacksProps {
  spots: Spot[];
  cells: Cells;
  cubes: Partial<Record<string, string>>;
  /** Cells to fade, so that the others stand out. */
  faded?: (cell: string) => boolean;
}

export function Stacks({ spots, cells, cubes, faded }: StacksProps) {
  return backToFront(spots).map((spot) => (
    <g
      key={spot.id}
      className="stack"
      data-stack={spot.id}
      transform={placeAt(spot)}
      opacity={faded?.(spot.id) ? 0.3 : 1}
    >
      <Stack tokens={cells[spot.id] ?? []} cube={cubes[spot.id]} />
    </g>
  ));
}
