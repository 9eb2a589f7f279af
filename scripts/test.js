// Every check. Those that need no compiler come first; the rest overlap, and all of them run whatever fails.
import { checkImports } from "./imports.js";
import { build } from "./products.js";
import {
  ensureChromium,
  ensureFirefox,
  ensureLinters,
  ensurePackages,
  ensureWasmTarget,
  ensureWebKit,
} from "./setup.js";
import { fail, launch, main } from "./shell.js";

async function together(...stages) {
  const failures = (await Promise.allSettled(stages)).filter(({ status }) => status === "rejected");
  if (failures.length) fail(failures.map(({ reason }) => reason.message).join("\n"));
}

async function checkRust() {
  await launch("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
  await launch("cargo", ["test", "--locked", "--quiet", "--no-fail-fast", "-p", "slidelab-core"]);
}

async function checkProducts() {
  await build();
  await together(launch("tsc", []), launch("vitest", ["run"]), launch("playwright", ["test"]));
}

await main(async () => {
  ensurePackages();
  ensureWasmTarget();
  ensureLinters();
  checkImports();
  await together(launch("cargo", ["fmt", "--check"]), launch("biome", ["check", "--error-on-warnings"]));

  await ensureChromium();
  ensureFirefox();
  ensureWebKit();
  await together(checkRust(), checkProducts());
});
