// Running other programs from the project's root.
import { spawnSync } from "node:child_process";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
process.chdir(root);
process.env.PATH = [join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter);

const isWindows = process.platform === "win32";

function spawn(command, args, options) {
  // On Windows npm's commands are batch files, which only a shell can start.
  const shell = isWindows && /\.cmd$/i.test(which(command) ?? "");
  return spawnSync(command, args, { shell, ...options });
}

/** Whether the program ran and succeeded. */
export function attempt(command, args, options = {}) {
  return spawn(command, args, { stdio: "inherit", ...options }).status === 0;
}

export function run(command, args, options = {}) {
  if (!attempt(command, args, options)) fail(`Failed: ${[command, ...args].join(" ")}`);
}

/** What the program printed, or undefined if it failed. */
export function output(command, args) {
  const result = spawn(command, args, { encoding: "utf8" });
  return result.status === 0 ? result.stdout.trim() : undefined;
}

export function which(command) {
  const names = isWindows ? [`${command}.exe`, `${command}.cmd`] : [command];
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  return paths.find((path) => {
    try {
      accessSync(path, constants.X_OK);
      return true;
    } catch {
      return false;
    }
  });
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
