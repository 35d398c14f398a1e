import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";
import { animals } from "./build/animals.ts";
import { OLDEST_BROWSERS } from "./build/browsers.ts";
import { pictures } from "./build/pictures.ts";

export default defineConfig({
  plugins: [react(), animals(), pictures()],
  build: {
    outDir: "../src/harmonies/server/static",
    target: OLDEST_BROWSERS,
    emptyOutDir: true,
    // The content security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
  },
  server: { proxy: { "/api": { target: "http://127.0.0.1:8642", ws: true, changeOrigin: false } } },
});
