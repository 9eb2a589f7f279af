import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { resolve } from "node:path";
import { checkMoves, init } from "slidelab";
import { expect, test } from "vitest";
import { run, scratchFolder, withServer, writeFiles } from "./command.js";

await init();

const MAIN = resolve("dist/cli/main.js");
const SWAPPED = "1 2 3/4 5 6/8 7 .";
const cwd = scratchFolder();

const slidelab = (args, input = "") => run(process.execPath, [MAIN, ...args], { cwd, input });
const answers = (args, input) =>
  slidelab([...args, "--json"], input)
    .stdout.trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("analyze reads standard input, and takes a goal", () => {
  expect(slidelab(["analyze"], SWAPPED)).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Impossible\. /) });
  expect(answers(["analyze", "--goal", "snail"], SWAPPED)).toMatchObject([
    { file: "-", solvable: true, goal: "1 2 3/8 . 4/7 6 5" },
  ]);
});

test("a folder is marked in natural order, past its bad files", () => {
  writeFiles(cwd, {
    "class/10.txt": Buffer.from("\ufeff1 2\r\n. 3\r\n", "utf16le"),
    "class/2.txt": "1 2 3\n4 .\n",
    "class/1.txt": SWAPPED,
    "class/.hidden": "",
    "class/late/essay.pdf": "%PDF-1.7",
  });
  expect(answers(["analyze", "class"]).map(({ file, solvable, error }) => [file, error?.code ?? solvable])).toEqual([
    ["class/1.txt", false],
    ["class/2.txt", "input"],
    ["class/10.txt", true],
    ["class/late/essay.pdf", "input"],
  ]);
  const { status, stdout, stderr } = slidelab(["analyze", "class"]);
  expect(status).toBe(3);
  expect(stdout).toContain("class/10.txt: Solvable.");
  expect(stderr).toMatch(/class\/2\.txt: .*line 2[\s\S]*4 files: 1 solvable, 1 impossible, 2 refused/i);
});

const LIST = "easy: 1 2 3 4 5 6 7 0 8\nswapped: 1 2 3 4 5 6 8 7 0\nshort: 1 2 3 4 5 6 0\nhard: 8 6 7 2 5 4 3 0 1\n";

test("each board of a list is answered by its number, past a bad one", () => {
  expect(answers(["solve", "--shortest"], LIST)).toMatchObject([
    { number: 1, line: 1, length: 1 },
    { number: 2, solvable: false },
    { number: 3, line: 3, error: { code: "input" } },
    { number: 4, name: "hard", length: 31 },
  ]);
  const { status, stdout, stderr } = slidelab(["analyze"], LIST);
  expect(status).toBe(3);
  expect(stdout).toContain("board 2 (swapped): Impossible.");
  expect(stderr).toMatch(/board 3 [\s\S]*4 boards: 2 solvable, 1 impossible, 1 refused/);
});

test("a table has a row for each board, and no formula", () => {
  writeFiles(cwd, { "=1+1": LIST });
  const rows = slidelab(["count", "--csv", "=1+1"]).stdout.trim().split("\n");
  expect(rows).toHaveLength(5);
  expect(rows[0]).toMatch(/^file,number,name,board,.*,error$/);
  expect(rows[4]).toMatch(/,4,hard,.*,181440,/);
  expect(rows.filter((row) => /^"?=/.test(row))).toEqual([]);
});

test("the exit code holds when nobody reads the answers or the remarks", async () => {
  writeFiles(cwd, { "late/1": "1 2/3 .", "late/2": "1 2/3 .", "late/3": SWAPPED });
  async function statusWithout(stream, args) {
    const child = spawn(process.execPath, [MAIN, "analyze", "late", ...args], { cwd });
    child[stream].destroy();
    return (await once(child, "exit"))[0];
  }
  expect(await statusWithout("stdout", ["--require-solvable"])).toBe(1);
  expect(await statusWithout("stdout", [])).toBe(0);
  expect(await statusWithout("stderr", [])).toBe(0);
});

test.runIf(existsSync("/dev/full"))("a full disk is the system's failure", () => {
  const stdio = ["pipe", openSync("/dev/full", "w"), "pipe"];
  const { status, stderr } = run(process.execPath, [MAIN, "analyze"], { input: SWAPPED, stdio });
  expect([status, stderr]).toEqual([5, expect.stringMatching(/^slidelab: The answers could not be written.*\n$/)]);
});

test.runIf(process.platform === "linux")("names that are not UTF-8 open, in a folder or from a shell", () => {
  mkdirSync(`${cwd}/old`);
  for (const name of ["caf\xe8", "caf\xe9"]) writeFileSync(Buffer.from(`${cwd}/old/${name}`, "latin1"), SWAPPED);
  const both = ["old/cafè", "old/café"].map((file) => ({ file, solvable: false }));
  const sorted = (found) => found.sort((a, b) => (a.file < b.file ? -1 : 1));
  expect(sorted(answers(["analyze", "old"]))).toMatchObject(both);
  const { stdout } = run("sh", ["-c", '"$0" "$1" analyze --json old/*', process.execPath, MAIN], { cwd });
  expect(sorted(stdout.trim().split("\n").map(JSON.parse))).toMatchObject(both);
});

test("solve prints moves that reach the goal, in either convention", () => {
  const board = "8 6 7/2 5 4/3 . 1";
  const [headline, moves] = slidelab(["solve", "--shortest", "--letters", "empty"], board).stdout.split("\n");
  expect(headline).toBe("31 moves, the shortest.");
  expect(checkMoves(board, moves, { letters: "empty" }).reachesGoal).toBe(true);
  expect(answers(["solve", "--board", "1 2/. 3", "-"], SWAPPED)).toMatchObject([
    { length: 1, notation: "L", moves: [3, 2], shortest: true },
    { solvable: false, moves: null },
  ]);
});

test("count gives what applies, and says what is over budget @full", () => {
  const fifteen = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .";
  expect(answers(["count"], "1 2/3 .")).toMatchObject([{ reachable: "12", testLength: "24", tests: "24" }]);
  expect(answers(["count"], "<><>O")).toMatchObject([{ reachable: "3" }]);
  expect(answers(["count", "--exact"], "..........\n".repeat(10))).toMatchObject([{ tilings: "258584046368" }]);
  expect(slidelab(["count"], fifteen).stdout).toMatch(
    /positions: 10,461,394,944,000[\s\S]*tests: not counted\. .*limit/,
  );
  expect(answers(["count", "--time-limit", "0"], SWAPPED)[0].overBudget.tests).toContain("limit");
});

test("cycles names a position and its group", () => {
  expect(slidelab(["cycles"], SWAPPED).stdout).toBe("(7 8)\nodd, of order 2\ngroup of the slides: A8\n");
});

test("harder gives a puzzle that takes as long as it says @full", () => {
  const easy = "blocks: A . ./. . ./. . . -> ? ? ?/? ? ?/? ? A";
  const [{ harder, goal, length }] = answers(["harder", "--seed", "1", "--time-limit", "1"], easy);
  expect(answers(["solve", "--shortest"], `${harder} -> ${goal}`)).toMatchObject([{ length, shortest: true }]);
});

test("judge prints a contest's answer and nothing else", () => {
  expect(slidelab(["judge"], "2 2\n..\n..\n2 1\n3 0\n")).toMatchObject({
    status: 0,
    stdout: "impossible\n",
    stderr: "",
  });
});

test.each([
  [0, ["--help"], ""],
  [1, ["analyze", "--require-solvable"], SWAPPED],
  [2, ["analyse"], ""],
  [2, ["solve", "--exact"], ""],
  [2, ["solve", "--time-limit", "soon"], ""],
  [3, ["analyze"], ""],
  [4, ["analyze"], Buffer.alloc(2 ** 26 + 1, " ")],
  [5, ["analyze", "missing.txt"], ""],
])("the exit code is %i for %j", (code, args, input) => {
  expect(slidelab(args, input).status).toBe(code);
});

test("labels and file names cannot steer the terminal", () => {
  const board = String.raw`"\u001b[2J" "\u009b\u202e"/a .`;
  writeFiles(cwd, { "odd/a\u001b[2J\nb": board, "odd/c\u009b": "" });
  for (const args of [[], ["--json"]]) {
    const { stdout, stderr } = slidelab(["analyze", "odd", ...args]);
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
  expect(answers(["analyze", "odd"])[0].file).toBe("odd/a\u001b[2J\nb");
});

test("the server gives the site's files on loopback, and no others", async () => {
  await withServer(process.execPath, [MAIN, "--port", "0"], {}, async (address) => {
    const { hostname, port } = new URL(address);
    const status = (path) =>
      new Promise((done) => get({ hostname, port, path }, (reply) => done(reply.resume().statusCode)));
    expect(hostname).toBe("127.0.0.1");
    for (const path of ["/?from=class", "/manual/", "/manual/index.html"]) expect(await status(path)).toBe(200);
    for (const path of ["/../cli/main.js", "/%2e%2e/cli/main.js", "/assets/", "/%"])
      expect(await status(path)).toBe(404);
    expect((await fetch(address, { method: "POST" })).status).toBe(405);
    expect(slidelab(["--port", port])).toMatchObject({ status: 5, stderr: expect.stringContaining(port) });
  });
});
