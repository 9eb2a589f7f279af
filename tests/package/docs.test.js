// The manual's examples are run, and its links followed.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as slidelab from "slidelab";
import { describe, expect, test } from "vitest";

await slidelab.init();

const AsyncFunction = (async () => {}).constructor;
const FILES = ["README.md", ...readdirSync("docs").map((name) => join("docs", name))].filter((f) => f.endsWith(".md"));

const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match.slice(1));
const blocks = (text, language) => matches(text, new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms")).flat();

/** A line `expression; // => value` becomes an assertion. */
function runnable(code) {
  const body = code
    .replace(/^import ({.*}) from "slidelab";$/m, "const $1 = slidelab;")
    .replace(/^(.*); \/\/ => (.*)$/gm, ";expect($1).toEqual($2);");
  return new AsyncFunction("slidelab", "expect", body);
}

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\d -]/gu, "")
    .replaceAll(" ", "-");
const anchorsOf = (file) =>
  matches(readFileSync(file, "utf8"), /^#+ (.*)$/gm)
    .flat()
    .map(anchorOf);

describe.each(FILES)("%s", (file) => {
  const text = readFileSync(file, "utf8");

  test.each(blocks(text, "js").map((code, index) => [index + 1, code]))("example %i", async (_, code) => {
    expect.hasAssertions();
    await runnable(code)(slidelab, expect);
  });

  // A command that names no board of its own would read the reader's files.
  const commands = blocks(text, "console").flatMap((block) => matches(block, /^\$ slidelab (.*--board.*)\n([^$]*)/gm));
  test.each(commands)("slidelab %s", (line, printed) => {
    const args = matches(line, /"([^"]*)"|(\S+)/g).map(([quoted, bare]) => quoted ?? bare);
    expect(execFileSync(process.execPath, ["dist/cli/main.js", ...args], { encoding: "utf8" })).toBe(printed);
  });

  test("its links lead somewhere", () => {
    const broken = matches(text, /]\((?!https?:)([^)#]*)#?([^)]*)\)/g).filter(([path, anchor]) => {
      const target = path ? join(dirname(file), path) : file;
      return !existsSync(target) || (anchor && !anchorsOf(target).includes(anchor));
    });
    expect(broken).toEqual([]);
  });
});

test("the manual names only files that exist", () => {
  const manual = FILES.map((file) => readFileSync(file, "utf8")).join("\n");
  const paths = matches(manual, /`((?:crate|www|cli|scripts|tests|bench)\/[\w./-]+)`/g).flat();
  expect(paths).toContain("crate/core");
  expect(paths.filter((path) => !existsSync(path))).toEqual([]);
});
