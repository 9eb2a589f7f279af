import { analyze, type Solution, solve, writeMoves } from "slidelab";
import { verdictOf } from "./analyze.js";
import { counted, grouped, notesOn, type Task } from "./task.js";

function headline({ moves, shortest, lowerBound }: Solution): string {
  const length = counted(moves.length / 2, "move");
  if (moves.length === 0) return "0 moves: the board is at its goal.";
  return shortest ? `${length}, the shortest.` : `${length}. The shortest has at least ${grouped(lowerBound)}.`;
}

export const solveTask: Task = (text, { reading, shortest, letters, timeLimit, memory, onProgress }) => {
  const analysis = analyze(text, reading);
  const solution = solve(text, { ...reading, shortest, timeLimit, memory, onProgress });
  if (!solution) {
    return {
      solvable: false,
      data: () => ({ ...analysis, moves: null }),
      lines: () => [verdictOf(analysis), ...notesOn(analysis)],
    };
  }
  const notation = writeMoves(text, solution.moves, { ...reading, letters });
  return {
    solvable: true,
    data: () => ({ ...analysis, length: solution.moves.length / 2, notation, ...solution }),
    // The moves come last, for `tail -1`.
    lines: () => [headline(solution), ...notesOn(analysis), ...(notation ? [notation] : [])],
  };
};
