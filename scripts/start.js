// Builds what has changed, and serves the page.
import { build } from "./products.js";
import { main, run } from "./shell.js";

await main(async () => {
  await build();
  run("vite", ["preview", ...process.argv.slice(2)]);
});
