import { josa } from "es-hangul";
import type { CardInfo } from "../api/types";
import { namedShape, wayTo } from "./habitatShape";
import { byCode, count, defineStrings, useStrings } from "./strings";
import { words } from "./words";

const strings = defineStrings({
  en: {
    habitat: (home: string, others: string) => `Cube on ${home}, with ${others}.`,
    shape: {
      pair: (all: string) => `${all} next to it`,
      line: (all: string) => `${all} following in a straight line`,
      bend: (_: string, [near, far]: string[]) => `${near} next to it and ${far} beyond that, round a bend`,
      between: (all: string) => `${all} on opposite sides of it`,
      triangle: (all: string) => `${all} next to it and to each other`,
      fork: (all: string) => `${all} touching it in a V`,
      arc: (all: string) => `${all} side by side around it`,
      diamond: (_: string, [far, ...near]: string[]) =>
        `${far} across a diamond from it and ${near.join(", ")} between`,
    },
    run: (steps: number, hour: number) => `${count(steps, "step")} toward ${hour} o’clock`,
    placed: (terrain: string, runs: string[]) => `${terrain} at ${runs.join(" and then ")}`,
    mirrored: "Its mirror image counts too.",
    herd: (points: number) =>
      `Once its cube is placed: ${count(points, "point")} for each animal cube joined to it by a chain of neighbouring cubes.`,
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
    habitat: (home, others) => `큐브는 ${home} 위에 놓아요. ${josa(others, "이/가")} 있어야 해요.`,
    shape: {
      pair: (all) => `바로 옆에 ${all}`,
      line: (all) => `거기서부터 한 줄로 ${all}`,
      bend: (_, [near, far]) => `바로 옆에 ${near}, 거기서 비스듬히 꺾인 다음 칸에 ${far}`,
      between: (all) => `양쪽 맞은편에 ${all}`,
      triangle: (all) => `삼각형으로 맞닿은 자리에 ${all}`,
      fork: (all) => `V자로 벌어진 양옆에 ${all}`,
      arc: (all) => `둘레에 나란히 ${all}`,
      diamond: (_, [far, ...near]) => `마름모꼴의 맞은편에 ${far}, 그 사이에 ${near.join(", ")}`,
    },
    run: (steps, hour) => `${hour}시 방향으로 ${steps}칸`,
    placed: (terrain, runs) => `${runs.join(", 이어서 ")} 간 곳에 ${terrain}`,
    mirrored: "좌우를 뒤집은 모양도 돼요.",
    herd: (points) => `큐브를 놓으면, 그 큐브에서 이웃한 칸을 따라 이어진 동물 큐브마다 ${points}점을 받아요.`,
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

/** A habitat in words. A shape that has no name is given cell by cell, as ways from the cube. */
function useHabitatText({ habitat: [home, ...others], mirrored }: CardInfo): string {
  const [t, w] = [useStrings(strings), useStrings(words)];
  const terrain = (cell?: { terrain: string }) => w.terrain[cell?.terrain ?? ""] ?? "";

  function around() {
    const named = namedShape(others);
    const runs = (cell: (typeof others)[number]) => wayTo(cell).map(({ steps, hour }) => t.run(steps, hour));
    if (!named) return others.map((cell) => t.placed(terrain(cell), runs(cell))).join("; ");
    const each = named.cells.map(terrain);
    const alike = each.length > 1 && new Set(each).size === 1;
    return t.shape[named.shape](alike ? t.several(terrain(others[0]), each.length) : each.join(", "), each);
  }
  return [t.habitat(terrain(home), around()), ...(mirrored ? [t.mirrored] : [])].join(" ");
}

/** A card in words: its habitat, and what it scores. */
export function useCardText(card: CardInfo): { habitat: string; scores: string } {
  const t = useStrings(strings);
  const habitat = useHabitatText(card);
  const rule = card.spirit;
  if (!rule) return { habitat, scores: t.ladder(card.points) };
  if (rule.by === "herd") return { habitat, scores: t.herd(rule.points[0] ?? 0) };
  const describe = rule.by === "groups" ? t.groups : t.heights;
  const parts = spiritRanges(rule).map(({ from, to, points }) =>
    t.worth(describe(t.landscape[rule.landscape ?? ""] ?? "", from, to), points),
  );
  return { habitat, scores: t.spirit(parts.join(", ")) };
}
