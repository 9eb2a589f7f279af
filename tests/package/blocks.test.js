// Blocks through the package. Their rules and searches are held against a twin in the core's own tests.
import * as slidelab from "slidelab";
import { expect, test } from "vitest";

await slidelab.init();
const { analyze, checkMoves, countReachable, distances, harder, hardest, readBoards, scramble, solve, writeMoves } =
  slidelab;

const BOARD = "blocks: B A A C/B A A C/D E E F/D G H F/I . . J";
const goal = "? ? ? ?/? ? ? ?/? ? ? ?/? A A ?/? A A ?";
const JAM = "cars: . . B C/A A B C/D . . ./D . . . -> ? ? ? ?/? ? A A/? ? ? ?/? ? ? ?";

test.each([
  ["steps", 116],
  ["lines", 90],
  ["pieces", 81],
])("Huarong Dao's solution in %s is written, read back and counted", (metric, length) => {
  const solution = solve(BOARD, { goal, metric });
  expect(solution).toMatchObject({ length, lowerBound: length, shortest: true });
  const written = writeMoves(BOARD, solution.moves, { goal });
  expect(checkMoves(BOARD, written, { goal, metric })).toMatchObject({ length, reachesGoal: true });
});

test("a search that is over budget is refused, and never called impossible", () => {
  const hopeless = { goal: "? ? ? ?/. A A ?/? A A ?/. E E ?/? ? ? ?" };
  expect(analyze(BOARD, hopeless)).toMatchObject({
    solvable: false,
    reason: { text: expect.stringContaining("25,955") },
  });
  expect(solve(BOARD, hopeless)).toBeNull();
  for (const call of [analyze, solve, hardest]) {
    for (const budget of [{ memory: 0.05 }, { timeLimit: 0 }]) {
      expect(() => call(BOARD, { ...hopeless, ...budget })).toThrow(expect.objectContaining({ code: "limit" }));
    }
  }
});

test("with no goal, positions are counted and nothing is solved", () => {
  expect(distances("blocks: A . .", { metric: "steps" })).toEqual([1, 1, 1]);
  expect(distances("blocks: A . .")).toEqual([1, 2]);
  expect(() => solve("blocks: A . .")).toThrow(/no goal/);
});

test("scrambles are even, or as far from the goal as asked", () => {
  const counts = new Map();
  for (let seed = 0; seed < 600; seed++) {
    const position = scramble("blocks: A B ./. # .", { seed });
    counts.set(position, (counts.get(position) ?? 0) + 1);
  }
  expect(BigInt(counts.size)).toBe(countReachable("blocks: A B ./. # ."));
  expect(Math.min(...counts.values())).toBeGreaterThan(35);
  const options = { goal: analyze(JAM).goal, metric: "steps" };
  expect(solve(scramble(JAM, { ...options, distance: 4, seed: 1 }), options).length).toBe(4);
});

test("a list gives each board its name, and a bad one its line", () => {
  const boards = readBoards("Easy\n3\n0 1 h 2\n.\nBroken\n3\n2 1 h 2\n.\nStuck\n3\n0 1 h 2\n2 0 v 3\n.\n");
  expect(boards).toMatchObject([
    { name: "Easy", kind: "blocks", solvable: true },
    { name: "Broken", error: { message: expect.stringContaining("Line 7") } },
    { name: "Stuck", solvable: false },
  ]);
});

test("harder reports boards that have the lengths it claims, and stops for a listener that throws", () => {
  const enough = new Error("enough");
  const heard = [];
  const onImprovement = (better) => {
    if (heard.push(better) === 2) throw enough;
  };
  expect(() => harder(JAM, { seed: 1, timeLimit: 600_000, onImprovement })).toThrow(enough);
  expect(heard.map(({ board, goal }) => solve(board, { goal }).length)).toEqual(heard.map(({ length }) => length));
  expect(heard[0].length).toBeGreaterThan(3);
});
