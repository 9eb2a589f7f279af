// Serves the page from its sources. A change to the page shows at once, and one to the Rust when it has compiled.
import { resolve } from "node:path";
import { BINDINGS, buildEngines } from "./engines.js";
import { main } from "./shell.js";

await main(async () => {
  await buildEngines("quick");
  // Only now are the packages sure to be installed.
  const [{ createServer }, { CATALOGUE, writeCatalogue }] = await Promise.all([
    import("vite"),
    import("./catalogue.js"),
  ]);
  writeCatalogue();
  // The bindings are written file by file, so the page must not reload until all of them are there.
  const server = await createServer({ server: { watch: { ignored: [`**/${BINDINGS}/**`, `**/${CATALOGUE}/**`] } } });

  async function rebuild() {
    await buildEngines("quick");
    writeCatalogue();
    server.moduleGraph.invalidateAll();
    server.ws.send({ type: "full-reload" });
  }

  let latest = Promise.resolve();
  server.watcher.add([resolve("crate"), resolve("translations")]).on("all", (_, path) => {
    if (/\.(rs|toml|ftl)$/.test(path)) latest = latest.then(rebuild).catch(({ message }) => console.error(message));
  });
  await server.listen();
  server.printUrls();
});
