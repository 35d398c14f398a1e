import { memo } from "react";
import type { Color } from "../api/types";
import { across, between, centre, hexPath, keyOf, regionPath, stamps, type Axial } from "./geometry";
import type { Cells, Spot } from "./Landscape";
import { BOARD, GROUND } from "./palette";

const emptyCells = (spots: Spot[]) => spots.map((spot) => hexPath(46.5, 0.2, centre(spot))).join("");

interface Props {
  spots: Spot[];
  cells: Cells;
}

const topped = ({ spots, cells }: Props, color?: Color) => spots.filter((spot) => cells[spot.id]?.at(-1) === color);

const sameGround = (a: Props & { coast?: boolean }, b: Props & { coast?: boolean }) =>
  a.coast === b.coast &&
  a.spots.length === b.spots.length &&
  a.spots.every((spot, index) => spot === b.spots[index] && a.cells[spot.id]?.at(-1) === b.cells[spot.id]?.at(-1));

/** The board under plain tokens: each cell takes its top token's colour. */
export const PlainGround = memo(function PlainGround(props: Props) {
  const rim = regionPath(props.spots, -9, 0.22);
  return (
    <>
      <path className="ground-rim" d={rim} fill={BOARD.rim} transform="translate(0 6)" />
      <path className="ground-base" d={rim} fill={BOARD.base} />
      <path className="ground-empty" d={emptyCells(topped(props))} fill={BOARD.cell} />
      {Object.entries(GROUND).map(([color, fill]) => (
        <path
          key={color}
          className="ground-filled"
          d={regionPath(topped(props, color as Color), 0, 0.05)}
          fill={fill}
        />
      ))}
    </>
  );
}, sameGround);

/** The middle of each side that two of these cells share. */
function joins(spots: Axial[]) {
  const keys = new Set(spots.map(keyOf));
  return spots.flatMap((spot) =>
    [0, 1, 2]
      .map((side) => across(spot, side))
      .filter((next) => keys.has(keyOf(next)))
      .map((next) => between(centre(spot), centre(next))),
  );
}

/** Side A: a meadow on a bank of earth, through which rivers run between sandy banks. */
function Valley({ spots, water }: { spots: Spot[]; water: Spot[] }) {
  const [edge, river] = [regionPath(spots, -9, 0.4), regionPath(water, 7, 0.5)];
  return (
    <>
      <path className="valley-earth" d={edge} fill="#96713f" transform="translate(0 8)" />
      <path className="valley-grass" d={edge} fill="#b5cf85" stroke="#8db266" strokeWidth="3" />
      <path d={river} fill="none" stroke="#f6ebc6" strokeWidth="13" />
      <path d={river} fill="#8fd3e6" stroke="#5aa9cf" strokeWidth="2" />
      <path d={regionPath(water, 12, 0.5)} fill="#3f9fdc" />
    </>
  );
}

/** Side B: sand in a shallow sea, which water tokens cut into islands. */
function Coast({ spots, water }: { spots: Spot[]; water: Spot[] }) {
  const land = spots.filter((spot) => !water.includes(spot));
  return (
    <>
      <path className="coast-sea" d={regionPath(spots, -8, 0.5)} fill="#8fd3e6" stroke="#8fd3e6" strokeWidth="16" />
      <path d={regionPath(water, 5, 0.5)} fill="#3f9fdc" stroke="#68bae2" strokeWidth="8" />
      <path
        className="coast-sand"
        d={regionPath(land, -4, 0.4)}
        fill="#e8d3a2"
        stroke="#f4fcfd"
        strokeWidth="5"
        paintOrder="stroke"
      />
    </>
  );
}

const TUFTS = "m-16-16l-4-7m4 7v-9m0 9 4-7m32 36-3-6m3 6 3-6";
const RIPPLED_SAND = "m-22-18q5-4 10 0t10 0m14 32q4-3 8 0m-38 2h0m36-34h0";

/** A cell's centre, a little off in a way of its own, so that empty cells don't look stamped. */
function scattered(spot: Axial) {
  const { x, y } = centre(spot);
  return { x: x + 6 * Math.sin(x + 2 * y), y: y + 6 * Math.cos(3 * x + y) };
}

/** Neighbouring fields are ploughed in different directions, like patchwork. */
function furrows(spot: Axial): string {
  const [{ x, y }, angle] = [centre(spot), ((spot.q - spot.r) * Math.PI) / 3];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const at = (along: number, aside: number) =>
    `${(x + along * cos - aside * sin).toFixed(1)} ${(y + along * sin + aside * cos).toFixed(1)}`;
  const row = (aside: number, half = 36 - 0.6 * Math.abs(aside)) => `M${at(-half, aside)}L${at(half, aside)}`;
  return [-28, -14, 0, 14, 28].map((aside) => row(aside)).join("");
}

/** The land itself. Cells with the same top token join: into rivers, farmland, ranges, woods and villages. */
export const Ground = memo(function Ground({ coast, ...board }: Props & { coast: boolean }) {
  const [water, fields, rock] = [topped(board, "blue"), topped(board, "yellow"), topped(board, "gray")];
  const empty = topped(board);
  const Land = coast ? Coast : Valley;
  return (
    <g strokeLinecap="round" strokeLinejoin="round">
      <Land spots={board.spots} water={water} />
      <path
        className={coast ? "coast-empty" : "valley-empty"}
        d={emptyCells(empty)}
        fill={coast ? "#f8edcf" : "#dde9b8"}
      />
      <path
        d={stamps(empty.map(scattered), coast ? RIPPLED_SAND : TUFTS)}
        fill="none"
        stroke={coast ? "#c9ab6b" : "#86ad5f"}
        strokeOpacity="0.6"
        strokeWidth="2"
      />
      <g className="ground-patches">
        <path d={regionPath(topped(board, "brown"), 5, 0.5)} fill="#cdb283" />
        <path d={regionPath(topped(board, "green"), 1, 0.5)} fill="#88bf68" />
        <path d={regionPath(topped(board, "red"), 3, 0.4)} fill="#f0d2b4" stroke="#d3a783" strokeWidth="2" />
        <path className="ground-rock" d={regionPath(rock, 1, 0.35)} fill="#dcdfdb" />
        <path d={regionPath(fields, 4, 0.25)} fill="#f5cd4f" stroke="#b98a22" strokeWidth="2.5" />
        <path d={fields.map(furrows).join("")} stroke="#dfab2e" strokeWidth="4.5" />
        <path d={stamps(joins(water), "m-6 0q3-4 6 0t6 0")} fill="none" stroke="#a9e0f7" strokeWidth="2.5" />
        <path d={stamps(joins(rock), "m-36 22l18-24 6 5 12-17 12 16 6-4 18 24q-36 7-72 0Z")} fill="#bcc4cc" />
        <path d={stamps(joins(rock), "m0-14l12 16 6-4 18 24q-16 3-30 3l3-15-8-10Z")} fill="#aab4c1" />
      </g>
    </g>
  );
}, sameGround);
