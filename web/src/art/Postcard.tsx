import type { BoardState, Category, Color, Side } from "../api/types";
import { cardInfo, sideCells, terrainOf } from "../state/catalog";
import { animalUrl } from "./animals";
import { frame } from "./geometry";
import { Ground } from "./Ground";
import { Stacks } from "./Landscape";
import { SVG_NAMESPACE } from "./markup";
import { Piece } from "./Piece";
import { CubeShape, Stack } from "./Stack";

export const POSTCARD = { width: 1200, height: 1500 };

/** The middle of one of several columns across the postcard. */
export const columnAt = (index: number, columns: number) => 70 + ((POSTCARD.width - 140) * (index + 0.5)) / columns;

const PEAK = "M-190 0-70-150l20 10L-8-222q8-12 16 0L80-110l24-12L200 0Z";
const SNOW = "M-45-150-8-222q8-12 16 0l48 74-28-12-20 26-24-28Z";
const PEAKS = ["translate(90 480) scale(1.15)", "translate(290 480) scale(0.8)", "translate(1090 490) scale(0.95)"];

const standing = (tokens: Color[]) => <Piece terrain={terrainOf(tokens)} tokens={tokens} />;

function Emblem({ category, spirit }: { category: Category; spirit?: string }) {
  return {
    trees: standing(["brown", "green"]),
    mountains: standing(["gray", "gray"]),
    fields: <Stack tokens={["yellow"]} />,
    buildings: standing(["gray", "red"]),
    water: <Stack tokens={["blue"]} />,
    animals: (
      <g transform="scale(1.7)">
        <CubeShape />
      </g>
    ),
    spirit: (
      <g transform="scale(1.7)">
        <CubeShape card={spirit} />
      </g>
    ),
  }[category];
}

interface Props {
  side: Side;
  board: BoardState;
  categories: Category[];
}

/** The drawing of a saved picture, without its words: a board in open country, and the animals that settled there. */
export function Postcard({ side, board, categories }: Props) {
  const spots = sideCells(side);
  const animals = board.cards.filter(({ placed }) => placed > 0);
  const spirit = board.cards.find(({ id }) => cardInfo(id).spirit)?.id;
  const size = Math.min(150, 1100 / animals.length);
  return (
    <svg xmlns={SVG_NAMESPACE} {...POSTCARD} viewBox={`0 0 ${POSTCARD.width} ${POSTCARD.height}`}>
      <path d="M0 0H1200V1500H0Z" fill="#c4e5f2" />
      <ellipse cx="600" cy="470" rx="900" ry="290" fill="#e6f4ee" />
      <circle cx="1060" cy="130" r="62" fill="#ffe68f" />
      <path d="M60 130q6-30 40-26 20-36 56-10 40-4 44 36ZM1000 190q8-28 40-20 28-26 52 0 30-2 32 20Z" fill="#fff" />
      {PEAKS.map((place) => (
        <g key={place} transform={place}>
          <path d={PEAK} fill="#b4c2d6" />
          <path d={SNOW} fill="#fff" />
        </g>
      ))}
      {side === "A" ? (
        <>
          <path d="M0 450q170-50 400 0t800-10V1500H0Z" fill="#cfe3bd" />
          <path d="M0 700q300-90 650-20t550-30V1500H0Z" fill="#e4edcb" />
        </>
      ) : (
        <>
          <path d="M0 460H1200V1500H0Z" fill="#bfe6ef" />
          <path d="M0 1090q300-50 650-15t550-15V1500H0Z" fill="#f4e6c0" />
        </>
      )}
      <svg x="40" y="245" width="1120" height="810" viewBox={frame(spots, 18, 4)}>
        <Ground spots={spots} cells={board.cells} coast={side === "B"} />
        <Stacks spots={spots} cells={board.cells} cubes={board.cubes} />
      </svg>
      <rect x="40" y="1205" width="1120" height="255" rx="36" fill="#fffaf0" />
      {animals.map(({ id }, index) => (
        <image
          key={id}
          href={animalUrl(id)}
          x={600 + size * (index - animals.length / 2)}
          y={1216 - size}
          width={size}
          height={size}
        />
      ))}
      {categories.map((category, index) => (
        <g key={category} transform={`translate(${columnAt(index, categories.length) - 36} 1282) scale(0.85)`}>
          <Emblem category={category} spirit={spirit} />
        </g>
      ))}
    </svg>
  );
}
