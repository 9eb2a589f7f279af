import { type Analysis, type Solution, say, solve, type WorkOptions, writeMoves } from "slidelab";
import type { Options } from "../options.js";
import { verdictOf } from "./analyze.js";
import { eachBoard, exactly, notesOn, type Report, type Task } from "./task.js";

function headline({ length, shortest, lowerBound }: Solution): string {
  if (length === 0) return say("line-at-goal");
  return shortest ? say("line-shortest", { count: length }) : say("line-bounded", { count: length, bound: lowerBound });
}

function report(analysis: Analysis, options: Options & WorkOptions): Report {
  const { shortest, letters, repeats, timeLimit, memory, onProgress } = options;
  const reading = exactly(analysis);
  const solution = solve(analysis.board, { ...reading, shortest, timeLimit, memory, onProgress });
  if (!solution) {
    return {
      solvable: false,
      data: () => ({ ...analysis, moves: null }),
      lines: () => [verdictOf(analysis), ...notesOn(analysis)],
    };
  }
  const style = { ...reading, letters, repeats };
  const notation = writeMoves(analysis.board, solution.moves, style);
  return {
    solvable: true,
    data: () => ({ ...analysis, notation, letters, ...solution }),
    // The moves come last, for `tail -1`.
    lines: () => [headline(solution), ...notesOn(analysis), ...(notation ? [notation] : [])],
  };
}

export const solveTask: Task = {
  columns: [
    "board",
    "goal",
    "solvable",
    "length",
    "shortest",
    "lowerBound",
    "notation",
    "assumptions",
    "warnings",
    "letters",
  ],
  items: (text, options) =>
    eachBoard(text, options, (analysis, onProgress) => report(analysis, { ...options, onProgress })),
};
