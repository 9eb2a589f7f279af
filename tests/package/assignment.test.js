import { readFileSync } from "node:fs";
import {
  analyze,
  countReachable,
  handIn,
  init,
  mark,
  readAssignment,
  scramble,
  solve,
  tasksFor,
  writeAssignment,
  writeMoves,
} from "slidelab";
import { expect, test } from "vitest";
import { run, scratchFolder, writeFiles } from "./command.js";

await init();

const folder = scratchFolder();
const EIGHT = "1 2 3/4 5 6/7 8 .";
const fixture = JSON.parse(readFileSync("tests/fixtures/assignment-v1.json", "utf8"));

test("a scramble is exactly as deep as asked, or refused", () => {
  for (const [text, goal, distance] of [
    [EIGHT, "snail", 17],
    ["2 1 3/4 5 6/7 8 .", "rows", 31],
    [EIGHT, "rows", 0],
    [EIGHT, "1 2 3/? ? ?/? ? ?", 15],
  ]) {
    expect(solve(scramble(text, { goal, distance, seed: 1 }), { goal, shortest: true }).moves).toHaveLength(
      2 * distance,
    );
  }
  expect(scramble("1 2 3 .", { distance: 1, metric: "lines", seed: 1 })).toMatch(/\. .*3$/);
  expect(() => scramble("1 2 3 .", { distance: 2, metric: "lines" })).toThrow("the farthest is 1 move away");
  expect(() => scramble(EIGHT, { distance: 32 })).toThrow("the farthest is 31 moves away");
  expect(() => scramble(EIGHT, { distance: 20, timeLimit: 0 })).toThrow("No position was proven");
  expect(() => scramble(EIGHT, { distance: 1.5 })).toThrow("whole number");
});

test("an assignment of version 1 deals the same boards, and its hand-ins get the same marks", () => {
  expect(readAssignment(fixture.link)).toMatchObject(fixture.assignment);
  for (const { name, link, boards, outcomes } of fixture.handIns) {
    expect(tasksFor(fixture.link, name).map(({ board }) => analyze(board).board)).toEqual(boards);
    const { students, problems } = mark(fixture.link, link);
    expect([students[0].name, students[0].marks.map(({ outcome }) => outcome), problems]).toEqual([name, outcomes, []]);
  }
});

test("blocks are set, dealt and marked in their own metric", () => {
  const jam = "blocks: A A B/C . B/. . . -> ? ? ?/? ? ?/? A A";
  const link = writeAssignment({
    isPersonal: true,
    tasks: [
      { board: jam, question: "possible" },
      { board: jam, question: "positions" },
      { board: jam, question: "solve", dealt: { deep: 2 } },
    ],
  });
  const { board, key } = tasksFor(link, "Ada")[2];
  expect(key.answer).toBe("2 moves at the fewest");
  const answers = ["yes", `${countReachable(jam)}`, writeMoves(board, solve(board, { shortest: true }).moves)];
  const [{ right, marks }] = mark(
    link,
    handIn(
      link,
      "Ada",
      answers.map((given) => ({ given })),
    ),
  ).students;
  expect([right, marks[2].answer]).toEqual([3, "2 moves"]);
});

test("six 15-puzzles with a sentence each fit a chat message", () => {
  const tasks = Array.from({ length: 6 }, (_, seed) => ({
    board: scramble("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .", { seed }),
    question: "possible",
    words: `Board ${seed + 1}: look at the empty cell's row before you count.`,
  }));
  expect(writeAssignment({ title: "Sliding puzzles, week 1", tasks }).length).toBeLessThan(600);
});

test("an assignment that cannot be done is refused, with its task", () => {
  const task = { board: "2 1/3 .", question: "possible" };
  expect(() => writeAssignment({ tasks: [task, { ...task, question: "solve" }] })).toThrow(/^Task 2: .*impossible/);
  expect(() => writeAssignment({ tasks: [{ ...task, question: "guess" }] })).toThrow("guess");
  expect(() => writeAssignment({ tasks: Array(61).fill(task) })).toThrow("limit of 60");
  expect(() => readAssignment(fixture.link.slice(0, 80))).toThrow("cut short");
  expect(() => handIn(fixture.link, " ", [])).toThrow("needs a name");
});

test("the command marks a folder, and names what it could not", () => {
  const [ada, bo] = fixture.handIns;
  writeFiles(folder, {
    "set.txt": `Due Friday: https://example.org/${fixture.link}`,
    "ada.txt": Buffer.from(`\ufeff${ada.link}\r\n`, "utf16le"),
    "form.csv": `Time;Link\n10:02;"${bo.link}"\n10:03;"${ada.link.slice(0, 40)}"\n`,
  });
  const slidelab = (...args) => run("node", ["dist/cli/main.js", "mark", ...args]);
  const { status, stdout, stderr } = slidelab(`${folder}/set.txt`, folder);
  expect(stdout).toMatch(/^Name +Right +1\. .*\nAda Lovelace +8 of 8 +✓.*\nBo +0 of 8 +✕/);
  expect(stderr).toMatch(/^\S*form\.csv, line 3: the hand-in from Ada Lovelace is cut short[^\n]*\n$/);
  expect(status).toBe(3);
  expect(JSON.parse(slidelab(fixture.link, `${folder}/ada.txt`, "--json").stdout)).toMatchObject({ right: 8 });
  expect(slidelab().status).toBe(2);
});

// Walks, searches and decks, on each form that a link has: spelt out, packed and deflated.
test.each(JSON.parse(readFileSync("tests/fixtures/dealt-v1.json", "utf8")))(
  "the first release's boards are dealt again: %#",
  ({ link, dealt }) => {
    for (const [name, boards] of Object.entries(dealt)) {
      expect(tasksFor(link, name).map(({ board }) => analyze(board).board)).toEqual(boards);
    }
  },
);
