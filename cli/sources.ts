// Where boards come from: files, folders, standard input and the command line.
import { isUtf8 } from "node:buffer";
import { createReadStream, lstatSync, readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { decode, limits, say } from "slidelab";
import { fail } from "./failure.js";
import { warn } from "./terminal.js";

export interface Source {
  name: string;
  read(): Promise<string>;
}

/** What Node puts in an argument for each byte that is not UTF-8. */
const GARBLED = "\ufffd";

/** Paths are kept as bytes, because a file's name need not be UTF-8. */
type Path = Buffer;

const nameOf = (path: Path): string => path.toString(isUtf8(path) ? "utf8" : "latin1");
const inside = (folder: Path, name: Path): Path =>
  Buffer.from(join(folder.toString("latin1"), name.toString("latin1")), "latin1");

export const titleOf = ({ name }: Source): string => (name === "-" ? say("standard-input") : name);

export function sourcesOf(paths: string[], board: string | undefined): Source[] {
  const typed = board === undefined ? [] : [{ name: "--board", read: async () => board }];
  const given = paths.length || typed.length ? paths : ["-"];
  // Garbled names may look alike, and the first of them stands for all.
  const distinct = given.filter((path, index) => !path.includes(GARBLED) || given.indexOf(path) === index);
  return [...typed, ...distinct.flatMap(sourcesAt)];
}

function sourcesAt(path: string): Source[] {
  if (path === "-") return [{ name: "-", read: readStandardInput }];
  try {
    const found = pathsSpelt(path);
    return (found.length ? found : [Buffer.from(path)]).flatMap(expand);
  } catch (thrown) {
    return [unreadable(path, thrown)];
  }
}

/** The paths that Node would show so on a command line. */
function pathsSpelt(path: string): Path[] {
  if (!path.includes(GARBLED)) return [Buffer.from(path)];
  return pathsSpelt(dirname(path)).flatMap((folder) =>
    readdirSync(folder, "buffer").flatMap((name) => (`${name}` === basename(path) ? [inside(folder, name)] : [])),
  );
}

const fileAt = (path: Path): Source => ({ name: nameOf(path), read: () => readAll(createReadStream(path)) });

function expand(path: Path): Source[] {
  if (!statSync(path).isDirectory()) return [fileAt(path)];
  const found = filesIn(path);
  return found.length ? found : [{ name: nameOf(path), read: async () => fail("input", "folder-empty") }];
}

/** Hidden files are passed over, and so are links to folders, which could lead in a circle. */
function filesIn(folder: Path): Source[] {
  const names = readdirSync(folder, "buffer").filter((name) => !nameOf(name).startsWith("."));
  const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;
  return names
    .sort((a, b) => inNaturalOrder(nameOf(a), nameOf(b)))
    .map((name) => inside(folder, name))
    .flatMap((path) => {
      try {
        if (lstatSync(path).isDirectory()) return filesIn(path);
        return statSync(path).isFile() ? [fileAt(path)] : [];
      } catch (thrown) {
        return [unreadable(nameOf(path), thrown)];
      }
    });
}

const unreadable = (name: string, thrown: unknown): Source => ({ name, read: async () => explain(thrown) });

function explain(thrown: unknown): never {
  const { code, path = "" } = thrown as NodeJS.ErrnoException;
  const board = /\w .*\/|^\d+[ ,]/.test(path);
  if (code === "ENOENT" || code === "ENOTDIR") fail("system", "file-missing", { board });
  if (code === "EACCES" || code === "EPERM") fail("system", "file-forbidden");
  throw thrown;
}

function readStandardInput(): Promise<string> {
  if (process.stdin.isTTY) warn(say("type-a-board", { key: process.platform === "win32" ? "Z" : "D" }));
  return readAll(process.stdin);
}

async function readAll(stream: AsyncIterable<Buffer>): Promise<string> {
  const chunks: Buffer[] = [];
  // Reading stops here, so that an endless stream is refused too.
  const most = limits().textBytes;
  let bytes = 0;
  try {
    for await (const chunk of stream) {
      bytes += chunk.length;
      if (bytes > most) fail("limit", "stream-too-long", { limit: most / 2 ** 20 });
      chunks.push(chunk);
    }
  } catch (thrown) {
    explain(thrown);
  }
  return decode(Buffer.concat(chunks));
}
