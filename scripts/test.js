// Every check; with --full, also the slow tests and every random case. Those that need no compiler come first; the rest overlap, and all of them run whatever fails.
import { ensureBrowsers } from "./browsers.js";
import { checkImports } from "./imports.js";
import { build } from "./products.js";
import { ensureLinters, ensurePackages, ensureWasmTarget } from "./setup.js";
import { launch, main } from "./shell.js";

const isFull = process.argv.includes("--full");
if (isFull) process.env.SLIDELAB_FULL = "1";

async function together(...stages) {
  const failures = (await Promise.allSettled(stages)).filter(({ status }) => status === "rejected");
  if (failures.length) throw new Error(failures.map(({ reason }) => reason.message).join("\n"));
}

async function checkRust() {
  await launch("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
  // Without the tests' features, so that just the public part must be documented.
  await launch("cargo", ["clippy", "--locked", "-p", "slidelab-core", "--", "-D", "warnings"]);
  const test = (...args) => launch("cargo", ["test", "--locked", "--quiet", "-p", "slidelab-core", ...args]);
  // These two need the core compiled once more, which takes far longer to optimise than they take to run.
  const unoptimised = ["--config", "profile.dev.package.slidelab-core.opt-level=0"];
  await together(
    test("--lib", "--", ...(isFull ? ["--include-ignored", "--skip", "learned::train"] : [])),
    test(...unoptimised, "--test", "library").finally(() => test(...unoptimised, "--doc")),
  );
}

async function checkProducts() {
  await together(build(), ensureBrowsers());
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
