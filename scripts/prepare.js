// npm runs this before it packs the project or installs it elsewhere, and both need a build. It also runs it after
// installing the project's own packages, which needs none.
import { realpathSync } from "node:fs";
import { build } from "./products.js";
import { main } from "./shell.js";

const { npm_command: command, npm_config_global: isGlobal, npm_config_ignore_scripts: isIgnored } = process.env;
const isAtHome = realpathSync(process.env.INIT_CWD ?? ".") === realpathSync(".") && isGlobal !== "true";
const isOwnInstall = isAtHome && (command === "install" || command === "ci");

// npm 10 runs it for `npm pack --ignore-scripts` too.
if (!isOwnInstall && isIgnored !== "true") await main(build);
