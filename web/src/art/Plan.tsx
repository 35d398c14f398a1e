import type { Color } from "../api/types";
import { placeAt, regionPath } from "./geometry";
import type { Spot } from "./Landscape";
import { BOARD } from "./palette";
import { CubeShape, Stack } from "./Stack";

/** A habitat that could be built: its cells, the cube's first, each with the tokens that it still lacks. */
export type PlannedCells = { cell: string; terrain: string; missing: Color[] }[];

const TOKEN_STEP = 30;

/** A line around a planned habitat, with the missing tokens on their cells. */
export function Plan({ plan, spots }: { plan: PlannedCells; spots: Spot[] }) {
  const planned = plan.flatMap(({ cell, missing }) =>
    spots.filter(({ id }) => id === cell).map((spot) => ({ ...spot, missing })),
  );
  const outline = regionPath(planned, 1, 0.2);
  return (
    <g className="plan">
      <path d={outline} fill="none" stroke="#fff" strokeWidth="10" />
      <path d={outline} fill="none" stroke={BOARD.ink} strokeWidth="5" strokeDasharray="13 7" />
      {planned.map(({ id, missing, ...spot }, index) => {
        const width = TOKEN_STEP * missing.length + 10;
        return (
          <g key={id} transform={placeAt(spot)} data-planned={id}>
            {missing.length > 0 && (
              <rect
                x={-width / 2}
                y="-36"
                width={width}
                height="34"
                rx="14"
                fill="#fff"
                stroke={BOARD.ink}
                strokeWidth="2"
              />
            )}
            {missing.map((color, place) => (
              <g
                key={place}
                data-missing={color}
                transform={`translate(${TOKEN_STEP * (place + 0.5) + 5 - width / 2} -21) scale(0.41)`}
              >
                <Stack tokens={[color]} />
              </g>
            ))}
            {index === 0 && (
              <g transform="translate(-29 16) scale(0.75)">
                <CubeShape />
              </g>
            )}
          </g>
        );
      })}
    </g>
  );
}
