import { memo } from "react";
import type { CardInfo } from "../api/types";
import { backToFront, centre, frame, hexPath, turned } from "./geometry";
import { BOARD, CUBE, GROUND } from "./palette";
import { Stack } from "./Stack";

const CELL = hexPath(48);

/** The rotation that makes a habitat lowest, which is how it fits a card best. */
function flattest(card: CardInfo): number {
  const heights = [0, 1, 2, 3, 4, 5].map((turn) => {
    const ys = card.habitat.map((spot) => centre(turned(spot, turn)).y);
    return Math.round(Math.max(...ys) - Math.min(...ys));
  });
  return heights.indexOf(Math.min(...heights));
}

/** A card's habitat in the board's own style, with its heights numbered and the cube's cell marked. */
export const Habitat = memo(function Habitat({ card, turn = 0 }: { card: CardInfo; turn?: number }) {
  const sixths = flattest(card) + turn;
  const spots = backToFront(card.habitat.map((spot, index) => ({ ...turned(spot, sixths), home: index === 0 })));
  const cube = card.spirit ? CUBE.spirit : CUBE.animal;
  const at = (spot: (typeof spots)[number]) => `translate(${centre(spot).x} ${centre(spot).y})`;
  return (
    <svg className="habitat" viewBox={frame(spots, 2, 12)} aria-hidden>
      {spots.map((spot) => (
        <path
          key={at(spot)}
          transform={at(spot)}
          d={CELL}
          fill={spot.home ? cube : GROUND[spot.tokens.at(-1) ?? "brown"]}
        />
      ))}
      {spots.map((spot) => (
        <g key={at(spot)} transform={at(spot)}>
          <Stack tokens={spot.tokens} />
        </g>
      ))}
      {spots.map((spot) => (
        <g key={at(spot)} transform={at(spot)}>
          {spot.home && (
            <g transform="translate(19 -30)" stroke="#fff" strokeWidth="3" strokeLinejoin="round">
              <path d="M0-20 18-11V11L0 20-18 11V-11Z" fill={cube} />
              <path d="M-18-11 0-2 18-11M0-2V20" fill="none" strokeWidth="2" />
            </g>
          )}
          {/^(tree|mountain)/.test(spot.terrain) && (
            <g transform="translate(-23 22)">
              <circle r="20" fill="#fff" stroke={BOARD.ink} strokeOpacity="0.4" strokeWidth="1.5" />
              <text y="12" fontSize="34" fontWeight="800" textAnchor="middle" fill={BOARD.ink}>
                {spot.tokens.length}
              </text>
            </g>
          )}
        </g>
      ))}
    </svg>
  );
});
