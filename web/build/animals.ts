/**
 * Makes the cards' pictures, and offers their addresses as the module `virtual:animals`.
 *
 * A card's picture is `src/art/animals/drawn/ID.svg` (32 by 32, colours and widths as attributes) or an entry of
 * `src/art/animals/icons.json`, which names a Fluent emoji and the colours to change in it. Each becomes an asset of its
 * own, so that a page loads only the animals that it shows.
 */
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, join } from "node:path";
import type { Plugin } from "vite";

const MODULE = "virtual:animals";
const RESOLVED = `\0${MODULE}`;
const FALLBACK_ICON = "paw-prints";

interface IconChoice {
  icon: string;
  recolour?: Record<string, string>;
}

type IconSet = Partial<Record<string, { body: string }>>;

function iconShapes(icons: IconSet, { icon, recolour = {} }: IconChoice): string {
  const shapes = icons[icon]?.body;
  if (shapes === undefined) throw new Error(`There is no Fluent emoji named "${icon}".`);
  const absent = Object.keys(recolour).find((colour) => !shapes.includes(`"${colour}"`));
  if (absent) throw new Error(`The Fluent emoji "${icon}" has no colour ${absent} to change.`);
  return shapes.replace(/#[0-9a-f]+(?=")/g, (colour) => recolour[colour] ?? colour);
}

function cardShapes(folder: string, icons: IconSet): [card: string, shapes: string][] {
  const choices = JSON.parse(readFileSync(join(folder, "icons.json"), "utf8")) as Record<string, IconChoice>;
  const drawn = readdirSync(join(folder, "drawn")).filter((file) => file.endsWith(".svg"));
  return [
    ...Object.entries(choices).map(([card, choice]): [string, string] => [card, iconShapes(icons, choice)]),
    ...drawn.map((file): [string, string] => [
      basename(file, ".svg"),
      readFileSync(join(folder, "drawn", file), "utf8").replace(/<\/?svg[^>]*>|\r?\n\s*/g, ""),
    ]),
  ];
}

/** The shapes in one colour, fattened by strokes: a filter would be shorter, but Safari blurs filtered images. */
function silhouette(shapes: string, colour: string, growth: number, opacity: number): string {
  const plain = shapes
    .replace(/ (fill|stroke)="#\w+"/g, "")
    .replace(/stroke-width="([\d.]+)"/g, (_, width: string) => `stroke-width="${(Number(width) + growth).toFixed(2)}"`);
  const paint = `fill="${colour}" stroke="${colour}" opacity="${opacity}"`;
  return `<g ${paint} stroke-width="${growth}" stroke-linejoin="round">${plain}</g>`;
}

/** Edges an animal like a sticker, so that it shows on any ground: a pale rim, and a faint dark line around that. */
function sticker(shapes: string): string {
  const edge = silhouette(shapes, "#4a3520", 1.9, 0.3) + silhouette(shapes, "#fffaf0", 1.3, 1);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96" viewBox="-1 -1 34 34">${edge}${shapes}</svg>`;
}

export function animals(): Plugin {
  let folder = "";
  let building = false;
  return {
    name: "animals",
    configResolved(config) {
      folder = join(config.root, "src", "art", "animals");
      building = config.command === "build";
    },
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load(id) {
      if (id !== RESOLVED) return undefined;
      const require = createRequire(import.meta.url);
      const { icons } = require("@iconify-json/fluent-emoji-flat/icons.json") as { icons: IconSet };
      const address = (name: string, shapes: string): string => {
        const source = sticker(shapes);
        return building
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: `${name}.svg`, source })}`
          : JSON.stringify(`data:image/svg+xml,${encodeURIComponent(source)}`);
      };
      const entries = cardShapes(folder, icons).map(([card, shapes]) => `["${card}", ${address(card, shapes)}]`);
      const fallback = address(FALLBACK_ICON, iconShapes(icons, { icon: FALLBACK_ICON }));
      return `export default { byCard: new Map([${entries.join(", ")}]), fallback: ${fallback} };`;
    },
  };
}
