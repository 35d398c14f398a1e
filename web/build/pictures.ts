/** Renders the app's icons and the picture for link previews as PNG, since home screens and messengers take no SVG. */
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Plugin } from "vite";
import { outlinedAnimal } from "./animals.ts";

const ART = join(import.meta.dirname, "..", "src", "art");

/** Each file at the root of the built page, with its drawing and its width. */
const PICTURES = [
  ["icon-192.png", "icon.svg", 192],
  ["icon-512.png", "icon.svg", 512],
  ["apple-touch-icon.png", "icon.svg", 180],
  ["preview.png", "preview.svg", 1200],
] as const;

let renderer: Promise<void> | undefined;

function render(drawing: string, width: number): Uint8Array {
  const svg = readFileSync(join(ART, drawing), "utf8").replace(
    /animals\/([\w-]+)\.svg/g,
    (_, id: string) => `data:image/svg+xml;base64,${btoa(outlinedAnimal(id))}`,
  );
  return new Resvg(svg, { fitTo: { mode: "width", value: width } }).render().asPng();
}

export function pictures(): Plugin {
  return {
    name: "pictures",
    apply: "build",
    async generateBundle() {
      const require = createRequire(import.meta.url);
      await (renderer ??= initWasm(readFileSync(require.resolve("@resvg/resvg-wasm/index_bg.wasm"))));
      for (const [fileName, drawing, width] of PICTURES) {
        this.emitFile({ type: "asset", fileName, source: render(drawing, width) });
      }
    },
  };
}
