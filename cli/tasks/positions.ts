// The tasks whose answers are boards.
import { type Analysis, hardest, scrambles } from "slidelab";
import { warn } from "../terminal.js";
import { counted, eachBoard, exactly, notesOn, type Task } from "./task.js";

export const hardestTask: Task = {
  columns: ["board", "goal", "length", "hardest", "assumptions", "warnings"],
  items: (text, { reading, metric, among, timeLimit, memory }) =>
    eachBoard(text, reading, (analysis, onProgress) => {
      const found = hardest(analysis.board, { ...exactly(analysis), metric, among, timeLimit, memory, onProgress });
      return {
        data: () => ({ ...analysis, length: found?.length ?? null, hardest: found?.board ?? null }),
        lines: () =>
          found
            ? [`${counted(found.length, "move")} from the goal.`, ...notesOn(analysis), withGoal(found.board, analysis)]
            : ["No position can reach the goal.", ...notesOn(analysis)],
      };
    }),
};

/** A line that reads back as the same puzzle. */
const withGoal = (board: string, { goal, assumptions }: Analysis): string =>
  goal && !assumptions.includes("goal: rows") ? `${board} -> ${goal}` : board;

export const scrambleTask: Task = {
  columns: ["board", "goal", "distance"],
  items: (text, { reading, metric, distance, count, seed, timeLimit, memory }) =>
    eachBoard(text, reading, (analysis, onProgress) => {
      const asked = { ...exactly(analysis), metric, distance, count, seed, timeLimit, memory, onProgress };
      const boards = scrambles(analysis.board, asked);
      for (const note of notesOn(analysis)) warn(note);
      return boards.map((board) => ({
        data: () => ({ board, goal: analysis.goal, distance }),
        lines: () => [withGoal(board, analysis)],
      }));
    }),
};
