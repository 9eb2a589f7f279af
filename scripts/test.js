// Every check. The build comes first, because the type checker and the tests read what it makes.
import "./build.js";
import { ensureChromium, ensureFirefox, ensureLinters } from "./setup.js";
import { run } from "./shell.js";

ensureLinters();
await ensureChromium();
ensureFirefox();

run("cargo", ["fmt", "--check"]);
run("cargo", ["clippy", "--locked", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run("biome", ["check", "--error-on-warnings"]);
run("tsc", []);
run("cargo", ["test", "--locked", "-p", "slidelab-core"]);
run("vitest", ["run"]);
run("playwright", ["test"]);
