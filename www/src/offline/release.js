// The build's last step: writes the service worker, with the list of files that it is to keep.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";

const WORKER = "service-worker.js";

const hashOf = (content) => createHash("sha256").update(content).digest("base64");

export function writeServiceWorker(site) {
  const paths = readdirSync(site, { recursive: true })
    .map((path) => path.replaceAll(sep, "/"))
    // Many hosts do not serve hidden files.
    .filter((path) => path !== WORKER && !path.startsWith(".") && statSync(join(site, path)).isFile())
    .sort();
  const files = Object.fromEntries(paths.map((path) => [path, `sha256-${hashOf(readFileSync(join(site, path)))}`]));
  const release = { version: hashOf(JSON.stringify(files)), files };
  const code = readFileSync(new URL(WORKER, import.meta.url), "utf8");
  writeFileSync(join(site, WORKER), `const RELEASE = ${JSON.stringify(release)};\n${code}`);
}
