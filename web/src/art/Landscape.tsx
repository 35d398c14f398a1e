import clsx from "clsx";
import { memo } from "react";
import type { Color } from "../api/types";
import { terrainOf } from "../state/catalog";
import { animalUrl } from "./animals";
import { backToFront, placeAt, type Axial } from "./geometry";
import { liesFlat, Piece } from "./Piece";
import { CubeShape, sameStack, Stack } from "./Stack";

export type Spot = Axial & { id: string };
export type Cells = Partial<Record<string, readonly Color[]>>;

/** Mountains look more alike than trees do, so each has a white stone at its foot for every token. */
const Pips = ({ count }: { count: number }) =>
  Array.from({ length: count }, (_, index) => (
    <path
      key={index}
      d={`M${15 * index - 7.5 * count + 3} 14l6.5 7-6.5 7-6.5-7Z`}
      fill="#fff"
      stroke="#343d4a"
      strokeWidth="1.8"
      strokeLinejoin="round"
    />
  ));

/** A stack as a part of the landscape. It moves over for an animal, so that its layers can still be counted. */
const Dwelling = memo(function Dwelling({ tokens, cube }: { tokens: readonly Color[]; cube?: string }) {
  const terrain = terrainOf(tokens);
  const flat = liesFlat(terrain);
  return (
    <>
      <g transform={cube && (flat ? "translate(-22 4) scale(0.6)" : "translate(-13 1) scale(0.88 0.96)")}>
        <g data-piece="token">
          <Piece terrain={terrain} tokens={tokens} />
          {terrain.startsWith("mountain") && <Pips count={tokens.length} />}
        </g>
      </g>
      {cube && (
        <g transform={flat ? "translate(6 -3)" : "translate(20 3)"}>
          <g data-piece="cube">
            <g transform="translate(0 28) scale(0.62)">
              <CubeShape card={cube} />
            </g>
            <image href={animalUrl(cube)} x="-29" y="-31" width="58" height="58" />
          </g>
        </g>
      )}
    </>
  );
}, sameStack);

interface Props {
  spots: Spot[];
  cells: Cells;
  cubes: Partial<Record<string, string>>;
  /** Draw the tokens themselves. */
  plain?: boolean;
  /** Cells to fade, so that the others stand out. */
  faded?: (cell: string) => boolean;
}

/** Everything that stands on a board. */
export function Stacks({ spots, cells, cubes, plain, faded }: Props) {
  const Drawing = plain ? Stack : Dwelling;
  return backToFront(spots.filter(({ id }) => cells[id]?.length)).map((spot) => (
    <g
      key={spot.id}
      className={clsx("stack", faded?.(spot.id) && "faded")}
      data-stack={spot.id}
      transform={placeAt(spot)}
    >
      <Drawing tokens={cells[spot.id] ?? []} cube={cubes[spot.id]} />
    </g>
  ));
}
