import { josa } from "es-hangul";
import type { CardInfo } from "../api/types";
import { byCode, count, defineStrings, useStrings } from "./strings";
import { words } from "./words";

const strings = defineStrings({
  en: {
    habitat: (home: string, others: string, shape: string) => `Cube on ${home}, with ${others}${shape}.`,
    shape: {
      pair: " next to it",
      line: " following in a straight line",
      between: " on opposite sides of it",
      triangle: " next to it and to each other",
      fork: " touching it in a V",
      arc: " side by side around it",
      diamond: " in a diamond, the first opposite it",
    },
    several: (terrain: string, cells: number) => `${cells} cells of ${terrain}`,
    ladder: (points: number[]) => `Points by cubes placed: ${points.join(", ")}.`,
    landscape: byCode({ tree: "tree", mountain: "mountain", field: "field", building: "building", water: "water" }),
    groups: (landscape: string, from: number, to: number | null) =>
      from === 1 && to === null
        ? `each ${landscape} group, even of one cell`
        : `each ${landscape} group of ${from}${to === null ? " or more" : to > from ? ` or ${to}` : ""}`,
    heights: (landscape: string, from: number, to: number | null) =>
      from === 1 && to === null
        ? `each ${landscape} token`
        : `each ${landscape} of height ${from}${to !== null && to > from ? ` or ${to}` : ""}`,
    worth: (what: string, points: number) => `${count(points, "point")} for ${what}`,
    spirit: (parts: string) => `Once its cube is placed: ${parts}.`,
  },
  ko: {
    habitat: (home, others, shape) => `큐브는 ${home} 위에 놓아요. ${shape} ${josa(others, "이/가")} 있어야 해요.`,
    shape: {
      pair: "바로 옆에",
      line: "거기서부터 한 줄로",
      between: "양쪽 맞은편에",
      triangle: "삼각형으로 맞닿은 자리에",
      fork: "V자로 벌어진 양옆에",
      arc: "둘레에 나란히",
      diamond: "마름모꼴로 맞은편부터",
    },
    several: (terrain, cells) => `${terrain} ${cells}칸`,
    ladder: (points) => `놓은 큐브 수에 따라 ${points.join(", ")}점이에요.`,
    landscape: { tree: "나무", mountain: "산", field: "들판", building: "건물", water: "물" },
    groups: (landscape, from, to) =>
      from === 1 && to === null
        ? `1칸 이상인 ${landscape} 묶음`
        : `${from}${to === null ? "칸 이상인" : to > from ? `~${to}칸짜리` : "칸짜리"} ${landscape} 묶음`,
    heights: (landscape, from, to) =>
      from === 1 && to === null
        ? `${landscape} 토큰`
        : `${from}${to !== null && to > from ? `~${to}` : ""}층 ${landscape}`,
    worth: (what, points) => `${what}마다 ${points}점`,
    spirit: (parts) => `큐브를 놓으면 ${parts}을 받아요.`,
  },
});

type Spot = CardInfo["habitat"][number];
const distance = (a: Spot, b: Spot) => Math.max(...[a.q - b.q, a.r - b.r, a.q + a.r - b.q - b.r].map(Math.abs));

/** The habitat's outline, and its other cells in the order in which they are spoken. */
function outline([home, ...others]: Spot[]) {
  const [first, second] = others;
  if (!home || !first || !second) return { shape: "pair" as const, others };
  const far = others.some((spot) => distance(home, spot) > 1);
  if (others.length > 2) return { shape: far ? ("diamond" as const) : ("arc" as const), others };
  if (far) return { shape: "line" as const, others: others.sort((a, b) => distance(home, a) - distance(home, b)) };
  if (distance(first, second) === 1) return { shape: "triangle" as const, others };
  const opposite = first.q + second.q === 0 && first.r + second.r === 0;
  return { shape: opposite ? ("between" as const) : ("fork" as const), others };
}

/** A spirit's points as ranges of sizes that earn the same; `to` is null for "or more". */
export function spiritRanges({ by, points }: NonNullable<CardInfo["spirit"]>) {
  const ranges: { from: number; to: number | null; points: number }[] = [];
  for (const [index, worth] of points.entries()) {
    const open = index === points.length - 1 && (by === "groups" || index === 0);
    const to = open ? null : index + 1;
    const last = ranges.at(-1);
    if (last?.points === worth) last.to = to;
    else ranges.push({ from: index + 1, to, points: worth });
  }
  return ranges.filter((range) => range.points > 0);
}

/** A card in words: its habitat, and what it scores. */
export function useCardText(card: CardInfo): { habitat: string; scores: string } {
  const [t, w] = [useStrings(strings), useStrings(words)];
  const { shape, others } = outline(card.habitat);
  const terrain = (spot?: Spot) => w.terrain[spot?.terrain ?? ""] ?? "";
  const alike = others.length > 1 && new Set(others.map(terrain)).size === 1;
  const listed = alike ? t.several(terrain(others[0]), others.length) : others.map(terrain).join(", ");
  const habitat = t.habitat(terrain(card.habitat[0]), listed, t.shape[shape]);
  const rule = card.spirit;
  if (!rule) return { habitat, scores: t.ladder(card.points) };
  const describe = rule.by === "groups" ? t.groups : t.heights;
  const parts = spiritRanges(rule).map(({ from, to, points }) =>
    t.worth(describe(t.landscape[rule.landscape ?? ""] ?? "", from, to), points),
  );
  return { habitat, scores: t.spirit(parts.join(", ")) };
}
