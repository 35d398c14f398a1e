import type { CSSProperties } from "react";
import { placeAt, ringsFrom } from "./geometry";
import type { Cells, Spot } from "./Landscape";
import { Disc } from "./Stack";
import "./Arrival.css";

const SPARKS = "M0-44v-12M31-31l9-9M44 0h12M-31-31l-9-9M-44 0h-12M31 31l8 8M-31 31l-8 8";

interface Props {
  what: "token" | "cube";
  spot: Spot;
  spots: Spot[];
  cells: Cells;
  plain: boolean;
}

/** What plays once when something lands on a cell. All of it is invisible before and after, and with reduced motion. */
export function Arrival({ what, spot, spots, cells, plain }: Props) {
  const color = cells[spot.id]?.at(-1);
  if (!color) return null;
  if (what === "cube") {
    return (
      <g transform={`${placeAt(spot)} translate(12 0)`}>
        <path className="sparks" d={SPARKS} />
      </g>
    );
  }
  // Water sends a ripple down the whole river that it has joined; anything else raises a little dust.
  const river = color === "blue" ? spots.filter(({ id }) => cells[id]?.at(-1) === "blue") : [];
  return (
    <>
      {ringsFrom(spot, river).flatMap((ring, distance) =>
        ring.map((each) => (
          <g key={each.id} transform={placeAt(each, 4)}>
            <ellipse className="ripple" rx="40" ry="29" style={{ "--distance": distance } as CSSProperties} />
          </g>
        )),
      )}
      {!plain && (
        <g transform={placeAt(spot)}>
          <g className="landing" data-piece="landing">
            <Disc color={color} />
          </g>
        </g>
      )}
    </>
  );
}
