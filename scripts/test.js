// Every check. Those that need no compiler come first; the rest overlap, and all of them run whatever fails.
import { ensureBrowsers } from "./browsers.js";
import { checkImports } from "./imports.js";
import { build } from "./products.js";
import { ensureLinters, ensurePackages, ensureWasmTarget } from "./setup.js";
import { launch, main } from "./shell.js";

async function together(...stages) {
  const failures = (await Promise.allSettled(stages)).filter(({ status }) => status === "rejected");
  if (failures.length) throw new Error(failures.map(({ reason }) => reason.message).join("\n"));
}

async function checkRust() {
  await launch("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
  // Without the tests' features, so that just the public part must be documented.
  await launch("cargo", ["clippy", "--locked", "-p", "slidelab-core", "--", "-D", "warnings"]);
  await launch("cargo", ["test", "--locked", "--quiet", "--no-fail-fast", "-p", "slidelab-core"]);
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
