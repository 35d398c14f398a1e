/**
 * Outlines the animals' drawings, and offers their addresses as the module `virtual:animals`.
 *
 * A card's drawing is `src/art/animals/ID.svg`: 100 by 100, with colours and widths as attributes. Each becomes an
 * asset of its own, so that a page loads only the animals that it shows.
 */
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "vite";

const MODULE = "virtual:animals";
const RESOLVED = `\0${MODULE}`;
const FOLDER = join(import.meta.dirname, "..", "src", "art", "animals");

/** The shapes in one colour, fattened by strokes: a filter would be shorter, but Safari blurs filtered images. */
function silhouette(shapes: string, colour: string, growth: number, opacity: number): string {
  const plain = shapes
    .replace(/ (fill|stroke)="#\w+"/g, "")
    .replace(/stroke-width="([\d.]+)"/g, (_, width: string) => `stroke-width="${(Number(width) + growth).toFixed(1)}"`);
  return `<g fill="${colour}" stroke="${colour}" opacity="${opacity}" stroke-width="${growth}">${plain}</g>`;
}

/** An animal with a dark outline and a pale rim around that, so that it shows on any ground. */
export function outlinedAnimal(id: string): string {
  const shapes = readFileSync(join(FOLDER, `${id}.svg`), "utf8").replace(/<\/?svg[^>]*>|\r?\n\s*/g, "");
  const edge = silhouette(shapes, "#fffaf0", 7, 0.6) + silhouette(shapes, "#43301f", 3.2, 1);
  const frame = 'width="108" height="108" viewBox="-4 -4 108 108" stroke-linecap="round" stroke-linejoin="round"';
  return `<svg xmlns="http://www.w3.org/2000/svg" ${frame}>${edge}${shapes}</svg>`;
}

export function animals(): Plugin {
  let building = false;
  return {
    name: "animals",
    configResolved(config) {
      building = config.command === "build";
    },
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load(id) {
      if (id !== RESOLVED) return undefined;
      const address = (name: string): string => {
        const source = outlinedAnimal(name);
        return building
          ? `import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: "asset", name: `${name}.svg`, source })}`
          : JSON.stringify(`data:image/svg+xml,${encodeURIComponent(source)}`);
      };
      const names = readdirSync(FOLDER).flatMap((file) => (file.endsWith(".svg") ? basename(file, ".svg") : []));
      const entries = names.filter((name) => name !== "unknown").map((name) => `["${name}", ${address(name)}]`);
      return `export default { byCard: new Map([${entries.join(", ")}]), fallback: ${address("unknown")} };`;
    },
  };
}
