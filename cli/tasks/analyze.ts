import { type Analysis, say } from "slidelab";
import { raise } from "../failure.js";
import type { Options } from "../options.js";
import { eachBoard, notesOn, type Report, type Task } from "./task.js";

/** Characters of a board that is worth showing back. */
const LONGEST_SHOWN = 400;

export const verdictOf = ({ solvable, reason }: Analysis): string =>
  solvable === null ? reason.text : say("verdict", { solvable, reason: reason.text });

function report(analysis: Analysis, { requireSolvable }: Options): Report {
  const { board, goal, solvable, reason } = analysis;
  if (solvable === null && requireSolvable)
    raise({ code: "input", message: reason.text, id: reason.id, values: reason.values });
  const shown = () =>
    board.length > LONGEST_SHOWN ? [] : [say("line-board", { board }), ...(goal ? [say("line-goal", { goal })] : [])];
  return { solvable, data: () => analysis, lines: () => [verdictOf(analysis), ...shown(), ...notesOn(analysis)] };
}

export const analyzeTask: Task = {
  columns: ["board", "goal", "solvable", "reason", "reachableGoals", "assumptions", "warnings"],
  items: (text, options) => eachBoard(text, options, (analysis) => report(analysis, options)),
};
