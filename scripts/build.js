// Builds what has changed. With --quick, the WebAssembly is hardly optimised.
import { build } from "./products.js";
import { main } from "./shell.js";

await main(() => build(process.argv.includes("--quick") ? "quick" : "release"));
