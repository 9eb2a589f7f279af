// Running other programs from the project's root.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
process.chdir(root);
process.env.PATH = [join(root, "node_modules", ".bin"), process.env.PATH].join(delimiter);

const isWindows = process.platform === "win32";

/** On Windows npm's commands are batch files, which only a shell can start. */
const needsShell = (command) => isWindows && /\.cmd$/i.test(which(command) ?? "");

/** Whether the program ran and succeeded. */
export function attempt(command, args, options = {}) {
  return spawnSync(command, args, { shell: needsShell(command), stdio: "inherit", ...options }).status === 0;
}

export function run(command, args, options = {}) {
  if (!attempt(command, args, options)) fail(`Failed: ${[command, ...args].join(" ")}`);
}

/** Runs a program beside others, and rejects if it fails. */
export async function launch(command, args, options = {}) {
  const child = spawn(command, args, { shell: needsShell(command), stdio: "inherit", ...options });
  const [status] = await once(child, "exit");
  if (status !== 0) throw new Error(`Failed: ${[command, ...args].join(" ")}`);
}

/** What the program printed, or undefined if it failed. */
export function output(command, args) {
  const result = spawnSync(command, args, { shell: needsShell(command), encoding: "utf8" });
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

/** A script's main work. A failure ends it with a message rather than a stack. */
export const main = (work) => work().catch(({ message }) => fail(message));

export function fail(message) {
  console.error(message);
  process.exit(1);
}
