import { type Analysis, analyze } from "slidelab";
import { notesOn, type Task } from "./task.js";

/** Characters of a board that is worth showing back. */
const LONGEST_SHOWN = 400;

export const verdictOf = ({ solvable, reason }: Analysis): string =>
  `${solvable ? "Solvable" : "Impossible"}. ${reason.text}`;

export const analyzeTask: Task = (text, { reading }) => {
  const analysis = analyze(text, reading);
  const { board, goal, solvable } = analysis;
  const shown = board.length > LONGEST_SHOWN ? [] : [`board: ${board}`, ...(goal ? [`goal:  ${goal}`] : [])];
  return { solvable, data: () => analysis, lines: () => [verdictOf(analysis), ...shown, ...notesOn(analysis)] };
};
