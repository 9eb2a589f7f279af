// The boards that lessons, tasks and their links name.

import { type Layout, type Mode, type Question, type Setup, type Task, withCore } from "../engine/instance.js";
import { type Fields, only } from "../engine/link.js";
import { writeLink } from "../state/links.js";
import { parse } from "../state/parse.js";

/** A board of the page's own data, such as a lesson's. */
export const setupOf = ({ board, goal }: { board: string; goal?: string }, mode: Mode = "tiles"): Setup =>
  parse(goal ? `${board} -> ${goal}` : board, mode);

/** The board in a task's link. */
export const setupIn = ({ board }: Pick<Task, "board">): Setup => withCore((core) => core.read(board, {})).setup;

/** Nothing for a puzzle that has no goal. */
export const goalOf = (setup: Setup): Layout | undefined =>
  withCore((core) => (core.hasGoal(setup) ? core.goalOf(setup) : undefined));

/** What a quiz asks of a board. */
export const firstQuestion = (setup: Setup): Question =>
  withCore((core) => core.questionsAbout(setup))[0]?.question ?? "explain";

/** A task with that question, on the board as these fields make it. */
export const taskOf = (setup: Setup, fields: Fields = {}): Task => ({
  board: writeLink({ ...only(fields, "puzzle"), setup }),
  question: firstQuestion(setup),
});
