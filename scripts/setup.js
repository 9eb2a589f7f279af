// Installs what a bare machine lacks, and skips what is there.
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

function installFromDebian(...names) {
  if (process.getuid?.() !== 0 || !which("apt-get")) return false;
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return attempt("apt-get", ["update", "-qq"]) && attempt("apt-get", ["install", "-yqq", ...names], { env });
}

/**
 * The path of Chromium, also left in `CHROMIUM` for the programs started from here. The headless shell comes first,
 * because it builds no window for each test.
 */
export async function ensureChromium() {
  const { chromium } = await import("@playwright/test");
  const find = () =>
    process.env.CHROMIUM ??
    ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"].map(which).find(Boolean) ??
    [chromium.executablePath()].find(existsSync);
  if (!find() && !installFromDebian("chromium-headless-shell")) attempt("playwright", ["install", "chromium"]);
  process.env.CHROMIUM =
    find() ?? fail("Install Chromium (sudo apt-get install chromium), or set CHROMIUM to its path.");
  return process.env.CHROMIUM;
}

/** The path of Firefox, also left in `FIREFOX`; undefined where it cannot be had without a password. */
export function ensureFirefox() {
  const installed = ["/Applications/Firefox.app/Contents/MacOS/firefox"].find(existsSync);
  const find = () => process.env.FIREFOX ?? which("firefox-esr") ?? which("firefox") ?? installed;
  if (!find()) installFromDebian("firefox-esr");
  if (find()) process.env.FIREFOX = find();
  else console.warn("Firefox's test is skipped. Install it (sudo apt-get install firefox-esr), or set FIREFOX.");
  return find();
}

/** Leaves the path of WebKit's WebDriver in `WEBKIT`, where it and a virtual screen can be had. */
export function ensureWebKit() {
  const find = () => which("xvfb-run") && which("WebKitWebDriver");
  if (!find()) installFromDebian("webkit2gtk-driver", "xvfb", "xauth");
  if (find()) process.env.WEBKIT = find();
  else console.warn("WebKit's test is skipped. On Linux: sudo apt-get install webkit2gtk-driver xvfb xauth");
}
