import type { ReactNode } from "react";
import type { Color } from "../api/types";
import { stamps, type Point } from "./geometry";

/*
 * What a stack becomes in the landscape, standing on a cell whose centre is the origin. Each token is still one layer
 * that can be counted: a length of trunk, a band of rock, or the wall under a roof.
 */

const LOG_HEIGHT = 16;

/** One brown token, with its foot at `y`. */
function Log({ y, radius }: { y: number; radius: number }) {
  const [top, depth] = [y - LOG_HEIGHT, radius * 0.42];
  return (
    <g stroke="#3f2510">
      <path d={`M${-radius} ${top}V${y}a${radius} ${depth} 0 0 0 ${2 * radius} 0V${top}Z`} fill="#84532d" />
      <path d={`M${-radius / 2} ${y - 5}v6M0 ${y - 3}v7M${radius / 2} ${y - 5}v6`} stroke="#b98955" />
      <ellipse cy={top} rx={radius} ry={depth} fill="#e0b982" />
      <ellipse cy={top} rx={radius / 2} ry={depth / 2} fill="none" stroke="#a87748" />
    </g>
  );
}

const LEAF = { edge: "#1d4a28", dark: "#357f3e", light: "#5aa850", shine: "#b3e08a" };

const bush = (
  <>
    <path
      d="M-20 24a13 13 0 0 1-5-25A14 14 0 0 1-3-13a15 15 0 0 1 26 10 14 14 0 0 1-2 27Q0 29-20 24Z"
      fill={LEAF.dark}
      stroke={LEAF.edge}
    />
    <path d="M-29 11q-2-8 6-10Q-20-15-3-10q14-11 23 5 1 10-11 10-4 10-15 6-12 9-23 0Z" fill={LEAF.light} />
    <path d="M-17-1q2-6 8-6M3-9q4-2 8 0" fill="none" stroke={LEAF.shine} strokeWidth="3" />
    <path d="M-10 17h0M12 14h0M23 8h0" stroke="#fbe9a8" strokeWidth="4.5" />
  </>
);

const crown = (
  <>
    <path
      d="M-15 6a14 14 0 0 1-12-24 15 15 0 0 1 16-17 15 15 0 0 1 25 3 14 14 0 0 1 13 16A13 13 0 0 1 15 6Q0 11-15 6Z"
      fill={LEAF.dark}
      stroke={LEAF.edge}
    />
    <path d="M-28-9q-1-5 3-8-1-16 15-16 12-13 22 2 9 2 8 12-3 8-12 6-3 11-15 7-13 6-21-3Z" fill={LEAF.light} />
    <path d="M-19-20q1-7 8-7M-3-32q4-3 8-1" fill="none" stroke={LEAF.shine} strokeWidth="3" />
  </>
);

const fir = (
  <>
    <path d="M0-56 16-37H10L25-20H17L33-3Q0 7-33-3L-17-20h-8L-10-37h-6Z" fill="#25693a" stroke={LEAF.edge} />
    <path d="M0-53V1Q-16 1-30-4l17-18h-8L-6-39h-6Z" fill="#469a4e" />
    <path d="M-9-37q9 3 18 0M-16-20q16 5 32 0" fill="none" stroke={LEAF.edge} strokeOpacity="0.5" />
  </>
);

const ROCK = { edge: "#454f5e", bands: ["#98a3b2", "#c6ced8", "#fff"] };

/** Each mountain's bands from its foot up, and its shaded side. */
const MOUNTAINS = [
  {
    bands: ["M-34 23-21 1-14 3-3-13q2-2 4 0L14 4l6-3L34 23Q0 34-34 23Z"],
    shade: "M-1-14 14 4l6-3L34 23Q20 28 6 28l3-14-8-9Z",
  },
  {
    bands: ["M-41 24-29-1H29L41 24Q0 37-41 24Z", "M-26-1-14-19l4 1L-2-35q2-3 4 0L26-1 16 7 7 1-4 9-14 2-20 5Z"],
    shade: "M0-36 26-1h3L41 24Q24 30 8 30l4-16L3 1l3-15-6-8Z",
  },
  {
    bands: [
      "M-45 25-35 2H35L45 25Q0 39-45 25Z",
      "M-32 2-21-23H21L32 2 21 11 10 5-2 13-14 5-23 10Z",
      "M-18-24-2-55q2-3 4 0L18-24 10-15 2-22-6-14-12-21Z",
    ],
    shade: "M0-56 18-24l3 1L32 2h3L45 25Q26 31 9 32l5-17L5 0l4-14-7-9 3-12Z",
  },
];

const mountains = MOUNTAINS.map(({ bands, shade }) => (
  <>
    {bands.map((band, level) => (
      <path key={level} d={band} fill={ROCK.bands[level]} stroke={ROCK.edge} />
    ))}
    <path d={shade} fill="#2f3f5c" fillOpacity="0.24" />
  </>
));

/** A house's wall is its lower token: timber, stone or brick. */
const WALLS: Partial<Record<Color, { fill: string; joint: string; joints: string }>> = {
  brown: { fill: "#84532d", joint: "#c39560", joints: "M-18 0v25M-10 0v25M10 0v25M18 0v25" },
  gray: {
    fill: "#c6ced8",
    joint: "#6f7b8b",
    joints: "M-21 7q3-3 7 0M-17 15q3-3 7 0M-22 22q3-3 7 0M13 7q3-3 7 0M10 15q3-3 7 0M14 22q3-3 7 0",
  },
  red: {
    fill: "#d8614b",
    joint: "#ffe0cf",
    joints: "M-25 9h50M-25 18h50M-18 0v9M18 0v9M-12 9v9M12 9v9M-18 18v7M18 18v7",
  },
};

function House({ wall }: { wall: Color }) {
  const { fill, joint, joints } = WALLS[wall] ?? {};
  return (
    <>
      <path d="M-26-4h52v30h-52Z" fill={fill} stroke="#3f2510" />
      <path d={joints} fill="none" stroke={joint} strokeWidth="1.8" />
      <path d="M-6 26V13a6 6 0 0 1 12 0v13Z" fill="#ffd873" stroke="#3f2510" />
      <path d="M11-37h9v14h-9Z" fill="#f3e6cf" stroke="#641c16" />
      <path d="M-21-28h42L34 0H-34Z" fill="#d8503f" stroke="#641c16" />
      <path
        d="M-22-20q5.5 6 11 0 5.5 6 11 0 5.5 6 11 0 5.5 6 11 0M-27-10q5.4 6 10.8 0 5.4 6 10.8 0 5.4 6 10.8 0 5.4 6 10.8 0 5.4 6 10.8 0"
        fill="none"
        stroke="#f39a83"
      />
    </>
  );
}

const bricks = (
  <>
    <path d="M-27 20V8h9V-4h9v-10H9v10h9V8h9v12Z" fill="#d8503f" stroke="#641c16" />
    <path d="M-8-4H8M-17 8h34M0-4V8M-9 8v11M9 8v11" stroke="#ffe0cf" />
  </>
);

const EAR =
  "v-22m0 14q-7-1-7-8 7 1 7 8q7-1 7-8-7 1-7 8m0-8q-6-1-6-8 6 1 6 8q6-1 6-8-6 1-6 8m0-6q-4.5-5 0-10 4.5 5 0 10";

/** Ears of wheat with their feet at these points. */
export const Wheat = ({ feet }: { feet: Point[] }) => (
  <path d={stamps(feet, EAR)} fill="#fff0b0" stroke="#9a6a0e" strokeWidth="1.6" />
);

const wheat = <Wheat feet={[-17, 0, 17].map((x) => ({ x, y: x ? 19 : 11 }))} />;

const waves = <path d="M-16-9q4-5 8 0t8 0 8 0M-8 9q4-5 8 0t8 0 8 0" fill="none" stroke="#e9f8ff" strokeWidth="3" />;

const PIECES: Partial<Record<string, ReactNode>> = {
  water: waves,
  field: wheat,
  mountain1: mountains[0],
  mountain2: mountains[1],
  mountain3: mountains[2],
  tree1: bush,
  tree2: (
    <>
      <Log y={25} radius={13} />
      {crown}
    </>
  ),
  tree3: (
    <>
      <Log y={31} radius={14} />
      <Log y={14} radius={10} />
      {fir}
    </>
  ),
  trunk1: <Log y={14} radius={22} />,
  trunk2: (
    <>
      <Log y={20} radius={22} />
      <Log y={2} radius={18} />
    </>
  ),
  brick: bricks,
};

/** Water and fields lie flat: they cast no shadow, and an animal takes their middle. */
export const liesFlat = (terrain: string) => terrain === "water" || terrain === "field";

export function Piece({ terrain, tokens }: { terrain: string; tokens: readonly Color[] }) {
  return (
    <g strokeWidth="2" strokeLinejoin="round" strokeLinecap="round">
      {!liesFlat(terrain) && <ellipse cx="3" cy="25" rx="32" ry="10" fill="#2c2a12" fillOpacity="0.18" />}
      {terrain === "building" ? <House wall={tokens[0] ?? "brown"} /> : PIECES[terrain]}
    </g>
  );
}
