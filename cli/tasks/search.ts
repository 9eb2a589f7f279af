import { type Analysis, expansionRange, say, search, type WorkOptions, writeMoves } from "slidelab";
import type { Options } from "../options.js";
import { eachBoard, exactly, notesOn, type Report, type Task } from "./task.js";

function report(analysis: Analysis, options: Options & WorkOptions): Report {
  const { algorithm = "astar", heuristic, letters, repeats, timeLimit, memory, onProgress } = options;
  const asked = { ...exactly(analysis), algorithm, heuristic, letters, repeats, timeLimit, memory, onProgress };
  const { moves, ...run } = search(analysis.board, asked);
  const notation = moves && writeMoves(analysis.board, moves, asked);
  const range = moves && algorithm === "astar" ? expansionRange(analysis.board, asked) : null;
  const [least = 0, most = 0] = range ?? [];
  return {
    solvable: analysis.solvable,
    data: () => ({ ...analysis, algorithm, ...run, range, notation, letters }),
    lines: () => [
      run.ending === "solved"
        ? say("line-length", { count: run.length ?? 0 })
        : say("line-ending", { ending: run.ending }),
      say("line-estimate", { estimate: run.estimate }),
      range
        ? say("line-expanded-beside", { count: run.expanded, least, most })
        : say("line-expanded", { count: run.expanded }),
      say("line-generated", { count: run.generated }),
      ...(run.branching ? [say("line-branching", { factor: run.branching })] : []),
      ...notesOn(analysis),
      ...(notation ? [notation] : []),
    ],
  };
}

export const searchTask: Task = {
  columns: [
    "board",
    "goal",
    "ending",
    "length",
    "estimate",
    "expanded",
    "generated",
    "branching",
    "range",
    "notation",
    "letters",
  ],
  items: (text, options) =>
    eachBoard(text, options, (analysis, onProgress) => report(analysis, { ...options, onProgress })),
};
