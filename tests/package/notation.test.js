import { checkMoves, init, scramble, solve, writeMoves } from "slidelab";
import { expect, test } from "vitest";

await init();

test("a solution is written and read back, with one empty cell or several", () => {
  for (const goal of ["1 2 3/4 5 6/7 8 .", "a a # b/c . . d/. # e e"]) {
    const board = scramble(goal, { seed: 1 });
    const { moves, length } = solve(board, { goal });
    for (const letters of ["tile", "empty"]) {
      const checked = checkMoves(board, writeMoves(board, moves, { letters }), { goal, letters });
      expect(checked).toEqual({ moves: Uint32Array.from(moves), length, board: goal, reachesGoal: true });
    }
  }
});

test("a fault's place can be sliced out of the text", () => {
  const text = "→ ↓ ↓";
  const { fault, board, reachesGoal } = checkMoves("1 2/3 .", text);
  expect([fault.number, text.slice(fault.start), board, reachesGoal]).toEqual([3, "↓", ". 2/1 3", false]);
});

test("bad arguments are refused", () => {
  const refusal = (code) => expect.objectContaining({ code });
  for (const moves of [[2], [2.5, 3], [0, 3], [99, 3], "R"]) {
    expect(() => writeMoves("1 2/3 .", moves)).toThrow(refusal("input"));
  }
  expect(() => checkMoves("1 2/3 .", "R", { letters: "blank" })).toThrow(refusal("input"));
  expect(() => checkMoves("1 2/3 .", "R10000001")).toThrow(refusal("limit"));
});
