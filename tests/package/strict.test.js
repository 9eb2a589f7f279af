// What a call will not guess, and how it says so.
import { resolve } from "node:path";
import * as api from "slidelab";
import { describe, expect, test, vi } from "vitest";
import { choiceLines } from "../../dist/cli/choices.js";
import { run } from "./command.js";

const lab = { ...api };
await lab.init();

const BOARD = "1 2/. 3";
const TASK = { board: "2 1/3 .", question: "possible" };
const SET = lab.writeAssignment({ tasks: [TASK, { ...TASK, question: "explain" }] });

const MAIN = resolve("dist/cli/main.js");
const slidelab = (args, input = "") => run(process.execPath, [MAIN, ...args], { input });
const answer = (args, input) => JSON.parse(slidelab([...args, "--json"], input).stdout);

function refusalOf(call) {
  try {
    call();
  } catch (thrown) {
    return thrown;
  }
  throw new Error("It was not refused.");
}

const said = (call) => `${refusalOf(call).code}: ${refusalOf(call).message}`;

/** What comes before each call's options, where that is not just a board. */
const ARGUMENTS = {
  checkMoves: [BOARD, "L"],
  fromCycles: [BOARD, "(1 2)"],
  handIn: [SET, "Ada", []],
  mark: [SET, ""],
  tasksFor: [SET, "Ada"],
  write: [BOARD, "text"],
  writeAssignment: [{ tasks: [TASK] }],
  writeMoves: [BOARD, [3, 2]],
};
const WITHOUT_OPTIONS = ["decode", "fromLink", "isBareRegion", "printable", "readAssignment", "toCsv"];
const CALLS = Object.keys(lab).filter((name) => !["init", "limits", "modulus", "say"].includes(name));

describe("options", () => {
  test.each(CALLS.filter((name) => !WITHOUT_OPTIONS.includes(name)))("%s checks its own", (name) => {
    const call = (options) => said(() => lab[name](...(ARGUMENTS[name] ?? [BOARD]), options));
    expect(call({ Goal: "snail" })).toBe("input: There is no option `Goal`. Did you mean `goal`?");
    expect(call({ exact: "no" })).toBe('input: The option `exact` must be true or false, but it is "no".');
    for (const options of [null, "snail", new Map()]) expect(call(options)).toMatch(/^input: The options must be/);
  });

  test.each([
    ["depth", "distance"],
    ["time_limit", "timeLimit"],
    ["shortset", "shortest"],
    ["metrics", "metric"],
    ["heurstic", "heuristic"],
    ["colour", undefined],
    ["constructor", undefined],
  ])("%s suggests %s", (name, meant) => {
    const { message } = refusalOf(() => lab.scramble(BOARD, { [name]: 2 }));
    expect(message).toBe(`There is no option \`${name}\`.${meant ? ` Did you mean \`${meant}\`?` : ""}`);
  });

  test("one object serves several calls", () => {
    const options = { goal: "rows", shortest: true, exact: true, repeats: true, moves: [3, 2], seed: null };
    expect([lab.analyze(BOARD, options).solvable, lab.solve(BOARD, options).length]).toEqual([true, 1]);
    expect(lab.permutation(BOARD, options).sign).toBe(-1);
    expect(lab.scrambles(BOARD, { ...options, count: null, distance: null })).toHaveLength(1);
  });

  test.each(CALLS)("no wrong argument of %s is a fault of the program", (name) => {
    const right = ARGUMENTS[name] ?? [BOARD];
    for (const wrong of [undefined, null, 1.5, 2n, Symbol(), [[]], [null], {}, Object.create(null), () => {}]) {
      for (const index of right.keys()) {
        try {
          lab[name](...right.with(index, wrong));
        } catch ({ code, message }) {
          expect(code, message).toBe("input");
        }
      }
    }
  });
});

describe("a doubt", () => {
  const CYCLES = "(1 2)(3 4)";

  test("has choices, each of which answers", () => {
    const { code, choices } = refusalOf(() => lab.analyze(CYCLES));
    expect([code, choices.length > 0]).toEqual(["input", true]);
    for (const { label, options } of choices) {
      expect(label).not.toBe("");
      expect(Object.values(options)).not.toContain(undefined);
      expect(lab.analyze(CYCLES, options).kind).toBe("tiles");
    }
    expect(refusalOf(() => lab.analyze(""))).not.toHaveProperty("choices");
    expect(lab.readBoards("#b=1,2/3,.\n#b=1,2/3")[1].error).toStrictEqual({
      code: "input",
      message: expect.any(String),
      id: expect.any(String),
      values: expect.any(Object),
    });
  });

  test("is printed with the flags that settle it", () => {
    const { choices } = refusalOf(() => lab.analyze(CYCLES));
    const { status, stderr } = slidelab(["analyze"], CYCLES);
    const lines = stderr.trimEnd().split("\n").slice(1);
    expect([status, lines.length]).toEqual([3, choices.length]);
    expect(slidelab(["analyze", ...lines[0].slice(lines[0].indexOf("--")).split(" ")], CYCLES).status).toBe(0);
    expect(answer(["analyze"], CYCLES).error.choices).toEqual(choices);
  });

  test("names only the flags that differ, as a shell takes them", () => {
    const choices = [
      { label: "A", options: { rows: 2, goal: "it's ?", ignoreRest: true } },
      { label: "B", options: { rows: 2, empty: "-1", car: "" } },
      { label: "C", options: { cols: 3 } },
    ];
    expect(choiceLines({ choices }, { rows: 2, cols: undefined })).toEqual([
      "  A: --goal 'it'\\''s ?' --ignore-rest",
      "  B: --empty=-1 --car ''",
      "  C: --cols 3 (without --rows)",
    ]);
  });
});

describe("a fault of the program", () => {
  test.each([
    ["a TypeError", () => undefined.length, /^internal: .*fault in slidelab.*TypeError/],
    ["a panic", () => Uint8Array.of(0xff), /^internal: .*fault in slidelab.*the encoder writes UTF-8/],
    ["a failed allocation", () => new ArrayBuffer(2 ** 52), /^limit: .*out of memory/],
  ])("is told from a limit: %s", (_, encode, wanted) => {
    const broken = vi.spyOn(TextEncoder.prototype, "encode").mockImplementation(encode);
    const outcome = said(() => lab.analyze("é 2/3 ."));
    broken.mockRestore();
    expect(outcome).toMatch(wanted);
    expect(lab.analyze(BOARD).solvable).toBe(true);
  });

  test.each(["TextEncoder.prototype.encodeInto", "Array.prototype.flat"])("in %s exits with 70", (method) => {
    const broken = `data:text/javascript,${method} = undefined`;
    const { status, stdout } = run(process.execPath, ["--import", broken, MAIN, "solve", "--board", BOARD]);
    expect([status, stdout]).toEqual([70, ""]);
  });
});

test("with no goal there is no verdict", () => {
  const text = "blocks: A A ./B . .";
  expect(lab.analyze(text)).toMatchObject({ solvable: null, reason: { kind: "noGoal" } });
  expect(lab.readBoards(text)[0].solvable).toBeNull();
  for (const call of [lab.solve, lab.hardest, lab.harder, lab.sparePieces]) {
    expect(said(() => call(text))).toMatch(/^input: .*no goal/);
  }
  const { status, stdout, stderr } = slidelab(["analyze", "--board", BOARD, "-"], text);
  expect([status, stderr]).toEqual([0, "2 files: 1 solvable, 1 with no goal.\n"]);
  expect(stdout).toContain("standard input: There is no goal.");
  expect(slidelab(["analyze", "--require-solvable"], text)).toMatchObject({ status: 3, stdout: "" });
});

test("a remainder says that it is one", () => {
  for (const [count, text] of [
    [lab.countDominoes, "..\n.."],
    [lab.countTests, BOARD],
  ]) {
    expect([count(text).modulus, count(text, { exact: true }).modulus]).toEqual([1_000_000_007n, null]);
  }
});

test("a link's metric counts, unless the option is given @full", () => {
  const link = "#b=.,1,2,3&metric=lines";
  expect([lab.analyze(link).metric, lab.readBoards(link)[0].metric]).toEqual(["lines", "lines"]);
  expect(lab.analyze(BOARD)).not.toHaveProperty("metric");
  for (const [metric, length] of [
    [undefined, 1],
    ["steps", 3],
  ]) {
    const flags = metric ? ["--metric", metric] : [];
    for (const name of ["solve", "hardest"]) {
      expect([lab[name](link, { metric }).length, answer([name, ...flags], link).length]).toEqual([length, length]);
    }
    expect(lab.distances(link, { metric })).toHaveLength(length + 1);
  }
  expect(lab.scrambles(link, { distance: 1, count: 3 })).toHaveLength(3);
  expect(slidelab(["scramble", "--distance", "1", "--count", "3"], link).status).toBe(0);
});

describe("an assignment", () => {
  const write = (task, rest) => lab.writeAssignment({ tasks: [TASK, task], ...rest });

  test("keeps a task's goal", () => {
    const task = { board: "1 2 3/4 5 6/8 7 .", question: "possible" };
    const key = (link) => lab.tasksFor(link, "Ada")[1].key.answer;
    expect([write(task), write({ ...task, goal: "snail" }), write(task, { goal: "snail" })].map(key)).toEqual([
      "impossible",
      "solvable",
      "solvable",
    ]);
    expect(lab.writeAssignment({ tasks: lab.tasksFor(SET, "Ada") })).toBe(SET);
  });

  test("has its fields checked", () => {
    expect(said(() => write({ ...TASK, Within: 5 }))).toMatch(/^input: Task 2: .*`Within`.*`within`/);
    expect(said(() => write({ ...TASK, dealt: { depth: 5 } }))).toMatch(/^input: Task 2: .*`dealt`/);
    expect(said(() => write({ board: BOARD }))).toMatch(/^input: Task 2: .*`question` is missing/);
    expect(said(() => write(TASK, { personal: true }))).toMatch(/^input: .*`personal`/);
    expect(said(() => lab.handIn(SET, "Ada", [{ answer: "no" }]))).toMatch(/^input: Answer 1: .*`answer`.*`given`/);
  });

  test("is refused if a student's own board could not be done", () => {
    const task = { board: "1 2 3/4 5 6/7 . 8", question: "solve", within: 5, dealt: { deep: 12 } };
    expect(said(() => write(task, { isPersonal: true }))).toMatch(/^input: Task 2: .*12 moves.*Allow more moves/);
    expect(lab.tasksFor(write(task), "Ada")).toHaveLength(2);
  });

  test("takes a choice by either name, in any letter case", () => {
    const right = (given) => lab.mark(SET, lab.handIn(SET, "Ada", [{ given }])).students[0].right;
    expect(["No", " NO ", "Impossible", "Yes", ""].map(right)).toEqual([1, 1, 1, 0, 0]);
    expect(said(() => right("maybe"))).toMatch(/^input: Answer 1: .*yes or no.*maybe/);
    expect(said(() => lab.handIn(SET, "Ada", [{}, { given: "Parity." }]))).toMatch(/^input: Answer 2: .*`words`/);
  });

  test("is named by the command if its file is missing, and is taken wrapped", () => {
    expect(slidelab(["mark", "missing.link"])).toMatchObject({
      status: 5,
      stderr: expect.stringContaining("missing.link"),
    });
    const wrapped = `https://filter.example/?url=${encodeURIComponent(`https://example.org/${SET}`)}&data=1`;
    expect(answer(["mark", wrapped], lab.handIn(SET, "Ada", [{ given: "no" }])).right).toBe(1);
  });
});
