// The linters and tests; with --full, also the slow tests and every random case. Those that need no compiler come first;
// the rest overlap, and all of them run whatever fails.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { ensureBrowsers } from "./browsers.js";
import { checkImports } from "./imports.js";
import { build } from "./products.js";
import { ensureLinters, ensurePackages, ensureWasmTarget } from "./setup.js";
import { launch, main } from "./shell.js";

if (process.argv.includes("--full")) process.env.SLIDELAB_FULL = "1";
const { isFull } = await import("../tests/full.js");

async function together(...stages) {
  const failures = (await Promise.allSettled(stages)).filter(({ status }) => status === "rejected");
  if (failures.length) throw new Error(failures.map(({ reason }) => reason.message).join("\n"));
}

/** The core is compiled twice, and optimising it repays only the time of its own unit tests. */
const CORE = ["--locked", "-p", "slidelab-core", "--config", "profile.dev.package.slidelab-core.opt-level=0"];

async function testUnits() {
  const args = ["rustc", ...CORE, "--lib", "--profile=test", "--message-format=json-render-diagnostics"];
  const { stdout } = await promisify(execFile)("cargo", [...args, "--", "-Copt-level=1"]);
  const { executable } = stdout
    .trim()
    .split("\n")
    .map(JSON.parse)
    .findLast((message) => message.executable);
  const slow = isFull ? ["--include-ignored", "--skip", "learned::train::train"] : [];
  await launch(executable, ["--quiet", ...slow], { cwd: "crate/core" });
}

async function checkRust() {
  await launch("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
  // Without the tests' features, so that just the public part must be documented.
  if (isFull) await launch("cargo", ["clippy", "--locked", "-p", "slidelab-core", "--", "-D", "warnings"]);
  const test = (...args) => launch("cargo", ["test", ...CORE, "--quiet", ...args]);
  await together(
    testUnits(),
    test("--test", "library").finally(() => test("--doc")),
  );
}

async function checkProducts() {
  await together(build(), ensureBrowsers(isFull ? undefined : ["Chromium"]));
  await together(launch("tsc", []), launch("vitest", ["run"]), launch("playwright", ["test"]));
}

await main(async () => {
  ensurePackages();
  ensureWasmTarget();
  ensureLinters();
  checkImports();
  await together(launch("cargo", ["fmt", "--check"]), launch("biome", ["check", "--error-on-warnings"]));
  await together(checkRust(), checkProducts());
});
