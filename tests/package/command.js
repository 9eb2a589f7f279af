// Running the command as a user would.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll } from "vitest";

/** A folder that lasts for one file of tests. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "slidelab-"));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export const run = (program, args, options) => spawnSync(program, args, { encoding: "utf8", input: "", ...options });

/** Starts a server, hands over the address that it prints, and stops it afterwards. */
export async function withServer(program, args, options, use) {
  const server = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"], ...options });
  try {
    const [printed] = await once(server.stdout, "data");
    await use(String(printed).match(/http:\S+/)[0]);
  } finally {
    server.kill();
  }
}
