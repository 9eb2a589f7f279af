import { analyze, cycles, fromCycles, fromLink, group, init, permutation, solve, toLink, write } from "slidelab";
import { expect, test } from "vitest";

await init();

test("positions and moves are permutations", () => {
  expect(permutation("2 3 1/4 . 5")).toEqual({ cycles: "(1 3 2)(5 .)", sign: -1, order: 6n });
  expect(cycles("1 2/3 .", { goal: "blank-first" })).toBe("(1 . 3 2)");
  const moves = solve("1 2/3 .", { goal: "3 1/2 .", shortest: true }).moves;
  expect(permutation("1 2/3 .", { moves })).toEqual({ cycles: "(1 2 3)", sign: 1, order: 3n });
  expect(() => permutation("1 2/3 .", { moves: "U" })).toThrow(/Move 1/);
  expect(group("1 2 3/4 . .")).toEqual({ factors: ["S4"], order: 24n });
});

test("cycles that share a tile need an order", () => {
  expect(() => fromCycles("1 2/3 .", "(1 2)(2 3)")).toThrow(/first/);
  expect(cycles(fromCycles("1 2/3 .", "(1 2)(2 3)", { first: "left" }))).toBe("(1 3 2)");
});

test("a goal's free cells outlast every writer and a link", () => {
  const puzzle = { board: "2 1 a/#4 . 5", goal: "? 2 ?/? ? ." };
  const text = `${puzzle.board} -> ${puzzle.goal}`;
  const { goal } = analyze(text);
  expect(goal).toBe(puzzle.goal);
  for (const style of ["text", "python", "latex", "csv"]) expect(analyze(write(text, style))).toMatchObject(puzzle);
  expect(fromLink(toLink(text))).toMatchObject(puzzle);
  expect(() => cycles(text)).toThrow(/free cells/);
});
