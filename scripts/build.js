// Builds the package (dist/package), the command (dist/cli) and the site (dist/site).
// With --quick, the WebAssembly is not optimised as a whole.
import { chmodSync, cpSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { checkBudget } from "./budget.js";
import { ensurePackages, ensureWasmTarget, WASM_TARGET } from "./setup.js";
import { run } from "./shell.js";

const isQuick = process.argv.includes("--quick");
const BINDINGS = "www/src/engine/wasm";

/** Each engine's name, and where cargo leaves it. */
const ENGINES = { slidelab: "slidelab_wasm.wasm", starter: "examples/starter.wasm" };

function buildWasm() {
  const profile = isQuick ? "quick" : "release";
  const targets = ["-p", "slidelab-wasm", "--lib", "--examples"];
  run("cargo", ["build", "--locked", ...targets, "--target", WASM_TARGET, "--profile", profile]);
  for (const [name, file] of Object.entries(ENGINES)) {
    bind(name, join(process.env.CARGO_TARGET_DIR ?? "target", WASM_TARGET, profile, file));
  }
}

function bind(name, compiled) {
  const [stampFile, stamp] = [join(BINDINGS, `.${name}-source`), `${compiled} ${statSync(compiled).mtimeMs}`];
  if (existsSync(stampFile) && readFileSync(stampFile, "utf8") === stamp) return;

  run("cargo", ["run", "--locked", "-p", "slidelab-bindgen", "--", compiled, BINDINGS, name]);
  const wasm = join(BINDINGS, `${name}_bg.wasm`);
  // Engines optimise a function only between calls, so a hot one must not be merged into its long-running caller.
  const passes = ["-O2", "--one-caller-inline-max-function-size=20"];
  if (!isQuick) run("wasm-opt", [...passes, "--strip-debug", "--strip-producers", wasm, "-o", wasm]);
  writeFileSync(stampFile, stamp);
}

function buildPackage() {
  rmSync("dist/package", { recursive: true, force: true });
  run("tsc", ["-p", "tsconfig.package.json"]);
  for (const file of ["slidelab.js", "slidelab.d.ts", "slidelab_bg.wasm"]) {
    cpSync(join(BINDINGS, file), join("dist/package/wasm", file));
  }
}

function buildCommand() {
  rmSync("dist/cli", { recursive: true, force: true });
  run("tsc", ["-p", "cli"]);
  chmodSync("dist/cli/main.js", 0o755);
}

ensurePackages();
ensureWasmTarget();
buildWasm();
buildPackage();
buildCommand();
run("vite", ["build", "--logLevel", "warn"]);
if (!isQuick) checkBudget("dist/site");
