// Compiles the Rust to WebAssembly, and leaves both engines with their bindings among the page's sources.
import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ensurePackages, ensureWasmTarget, WASM_TARGET } from "./setup.js";
import { launch } from "./shell.js";

export const BINDINGS = "www/src/engine/wasm";

/** Each engine's name, and where cargo leaves it. */
const ENGINES = { slidelab: "slidelab_wasm.wasm", starter: "examples/starter.wasm" };

const BINDGEN = ["--locked", "--quiet", "--profile", "tool", "-p", "slidelab-bindgen"];

/** `profile` is `release`, or `quick` for a slower engine that is much sooner built. */
export async function buildEngines(profile) {
  ensurePackages();
  ensureWasmTarget();
  const targets = ["-p", "slidelab-wasm", "--lib", "--examples"];
  await Promise.all([
    launch("cargo", ["build", "--locked", ...targets, "--target", WASM_TARGET, "--profile", profile]),
    launch("cargo", ["build", ...BINDGEN]),
  ]);
  const folder = join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, profile);
  await Promise.all(Object.entries(ENGINES).map(([name, file]) => bind(name, join(folder, file), profile)));
}

async function bind(name, compiled, profile) {
  const [stampFile, stamp] = [join(BINDINGS, `.${name}-source`), `${compiled} ${statSync(compiled).mtimeMs}`];
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  await launch("cargo", ["run", ...BINDGEN, "--", compiled, BINDINGS, name]);
  const wasm = join(BINDINGS, `${name}_bg.wasm`);
  // Engines optimise a function only between calls, so a hot one must not be merged into its long-running caller.
  const passes = ["-O2", "--one-caller-inline-max-function-size=20", "--strip-debug", "--strip-producers"];
  if (profile === "release") await launch("wasm-opt", [...passes, wasm, "-o", wasm]);
  writeFileSync(stampFile, stamp);
}
