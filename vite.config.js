import { defineConfig } from "vite";

export default defineConfig({
  root: "www",
  // So that the site can be hosted under any path.
  base: "./",
  build: { outDir: "../dist/site", emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  worker: { format: "es" },
});
