// Installs the tools that a bare machine lacks, and skips what is there.
import { existsSync, statSync } from "node:fs";
import { delimiter, join } from "node:path";
import { attempt, fail, output, root, run, which } from "./shell.js";

export const WASM_TARGET = "wasm32-unknown-unknown";

export function ensurePackages() {
  const installed = statSync("node_modules/.package-lock.json", { throwIfNoEntry: false });
  const wanted = statSync("package-lock.json", { throwIfNoEntry: false });
  // npm writes the two files moments apart.
  if (installed && existsSync("node_modules/vite") && installed.mtimeMs + 5000 >= (wanted?.mtimeMs ?? 0)) return;
  // Under `npm install --global` or `npm pack --dry-run`, those settings are inherited.
  run("npm", ["ci", "--include=dev", "--ignore-scripts", "--global=false", "--dry-run=false"]);
}

export function ensureWasmTarget() {
  const hasTarget = () => existsSync(output("rustc", ["--print", "target-libdir", "--target", WASM_TARGET]) ?? "");
  if (hasTarget()) return;

  const local = join(root, ".toolchain");
  if (!existsSync(join(local, "bin", "cargo"))) {
    if (attempt("rustup", ["target", "add", WASM_TARGET], { timeout: 120_000 }) && hasTarget()) return;
    const packages = ["rust=1.96", `rust-std-${WASM_TARGET}=1.96`];
    if (which("micromamba")) attempt("micromamba", ["create", "-yq", "-p", local, "-c", "conda-forge", ...packages]);
  }
  process.env.PATH = [join(local, "bin"), process.env.PATH].join(delimiter);
  if (!hasTarget()) fail(`Install Rust with rustup, then run: rustup target add ${WASM_TARGET}`);
}

export function ensureLinters() {
  if (output("cargo", ["clippy", "--version"]) && output("cargo", ["fmt", "--version"])) return;
  run("rustup", ["component", "add", "clippy", "rustfmt"], { timeout: 120_000 });
}
