// The tasks whose answers are boards.
import { type Analysis, harder, hardest, type ListedBoard, readBoards, say, scrambles, sparePieces } from "slidelab";
import { warn } from "../terminal.js";
import { eachBoard, exactly, notesOn, type Task } from "./task.js";

export const hardestTask: Task = {
  columns: ["board", "goal", "length", "hardest", "assumptions", "warnings"],
  items: (text, options) =>
    eachBoard(text, options, (analysis, onProgress) => {
      const { among, timeLimit, memory } = options;
      const found = hardest(analysis.board, { ...exactly(analysis), among, timeLimit, memory, onProgress });
      return {
        data: () => ({ ...analysis, length: found?.length ?? null, hardest: found?.board ?? null }),
        lines: () =>
          found
            ? [
                say("line-from-goal", { count: found.length }),
                ...notesOn(analysis),
                ...asLines([found.board], analysis),
              ]
            : [say("line-no-hardest"), ...notesOn(analysis)],
      };
    }),
};

export const harderTask: Task = {
  columns: ["board", "goal", "length", "harder", "removable", "assumptions", "warnings"],
  items: (text, options) =>
    eachBoard(text, options, (analysis, onProgress) => {
      const { seed, timeLimit, memory } = options;
      const asked = { ...exactly(analysis), seed, memory, onProgress };
      const found = harder(analysis.board, { ...asked, timeLimit });
      const removable = (found && sparePieces(found.board, { ...asked, goal: found.goal })?.removable) ?? [];
      return {
        data: () => ({ ...analysis, length: found?.length ?? null, harder: found?.board ?? null, removable }),
        lines: () => [
          found ? say("line-from-goal", { count: found.length }) : say("line-no-harder"),
          ...(removable.length ? [say("line-removable", { pieces: removable })] : []),
          ...notesOn(analysis),
          ...(found ? [`${found.board} -> ${found.goal}`] : []),
        ],
      };
    }),
};

/** Positions of a puzzle, a line each, in the plainest form that reads back as them, with their goal. */
function asLines(boards: string[], { kind, goal }: Analysis): string[] {
  const withGoal = (board: string) => (goal ? `${board} -> ${goal}` : board);
  const sample = boards.slice(0, 3);
  const readsBack = (form: (board: string) => string) => {
    try {
      const read = readBoards(sample.map(form).join("\n"));
      const isRight = (it: ListedBoard, at: number) => "board" in it && it.board === sample[at] && it.goal === goal;
      return read.length === sample.length && read.every(isRight);
    } catch {
      return false;
    }
  };
  const inFull = (board: string) => withGoal(board.startsWith(`${kind}:`) ? board : `${kind}: ${board}`);
  return boards.map([(board: string) => board, withGoal].find(readsBack) ?? inFull);
}

export const scrambleTask: Task = {
  columns: ["board", "goal", "distance"],
  items: (text, options) =>
    eachBoard(text, options, (analysis, onProgress) => {
      const { distance, count, seed, timeLimit, memory } = options;
      const asked = { ...exactly(analysis), distance, count, seed, timeLimit, memory, onProgress };
      const boards = scrambles(analysis.board, asked);
      const lines = asLines(boards, analysis);
      for (const note of notesOn(analysis)) warn(note);
      return boards.map((board, at) => ({
        data: () => ({ board, goal: analysis.goal, distance, kind: analysis.kind, metric: analysis.metric }),
        lines: () => lines.slice(at, at + 1),
      }));
    }),
};
