import { defineConfig } from "vite";
import { firstScreen } from "./www/src/engine/firstScreen.js";
import { writeServiceWorker } from "./www/src/offline/release.js";

/** Only the site's own files, and no inline script or style. WebAssembly needs its own permission. */
const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  ...["style", "img", "font", "connect", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** In the page itself, since a static host may not let headers be set. Vite's dev server needs inline styles. */
const securityPolicy = {
  name: "security-policy",
  apply: "build",
  transformIndexHtml: () => [
    { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY }, injectTo: "head-prepend" },
  ],
};

const serviceWorker = { name: "service-worker", writeBundle: ({ dir }) => writeServiceWorker(dir) };

export default defineConfig({
  root: "www",
  // So that the site can be hosted under any path.
  base: "./",
  build: { outDir: "../dist/site", emptyOutDir: true, assetsInlineLimit: 0, modulePreload: { polyfill: false } },
  plugins: [firstScreen, securityPolicy, serviceWorker],
  worker: { format: "es" },
});
