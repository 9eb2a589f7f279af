// Where boards come from: files, folders, standard input and the command line.
import { createReadStream, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { decode } from "slidelab";
import { fail } from "./failure.js";
import { warn } from "./terminal.js";

export interface Source {
  name: string;
  read(): Promise<string>;
}

/** Reading stops here, so that an endless stream is refused too. The engine would take no more. */
const MOST_MEBIBYTES = 64;

const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;

export function sourcesOf(paths: string[], board: string | undefined): Source[] {
  const typed = board === undefined ? [] : [{ name: "--board", read: async () => board }];
  return [...typed, ...(paths.length || typed.length ? paths : ["-"]).flatMap(expand)];
}

function expand(path: string): Source[] {
  if (path === "-") return [{ name: "-", read: readStandardInput }];
  try {
    if (!statSync(path).isDirectory()) return [{ name: path, read: () => readAll(createReadStream(path)) }];
    const found = filesIn(path);
    return found.length ? found : [{ name: path, read: async () => fail("input", "This folder holds no files.") }];
  } catch (thrown) {
    return [unreadable(path, thrown)];
  }
}

/** Hidden files are passed over, and so are links to folders, which could lead in a circle. */
function filesIn(folder: string): Source[] {
  const entries = readdirSync(folder, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
  return entries
    .sort((a, b) => inNaturalOrder(a.name, b.name))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      try {
        if (entry.isDirectory()) return filesIn(path);
        return statSync(path).isFile() ? expand(path) : [];
      } catch (thrown) {
        return [unreadable(path, thrown)];
      }
    });
}

const unreadable = (name: string, thrown: unknown): Source => ({ name, read: async () => explain(thrown) });

function explain(thrown: unknown): never {
  const { code, path = "" } = thrown as NodeJS.ErrnoException;
  const advice = /\w .*\/|^\d+[ ,]/.test(path) ? " To give a board itself, use --board." : "";
  if (code === "ENOENT" || code === "ENOTDIR") fail("system", `There is no such file or folder.${advice}`);
  if (code === "EACCES" || code === "EPERM") fail("system", "You have no permission to read this.");
  throw thrown;
}

function readStandardInput(): Promise<string> {
  if (process.stdin.isTTY) warn(`Type a board, then ${process.platform === "win32" ? "Ctrl-Z" : "Ctrl-D"}.`);
  return readAll(process.stdin);
}

async function readAll(stream: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  try {
    for await (const chunk of stream) {
      bytes += chunk.length;
      if (bytes > MOST_MEBIBYTES * 2 ** 20) fail("limit", `This text is over the limit of ${MOST_MEBIBYTES} MiB.`);
      chunks.push(chunk);
    }
  } catch (thrown) {
    explain(thrown);
  }
  return decode(Buffer.concat(chunks));
}
