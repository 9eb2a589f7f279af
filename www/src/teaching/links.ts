// Links between the teaching pages, and the boards that they name. They are real links, so a teacher can copy any.

import { type Layout, type Mode, type Question, type Setup, type Task, withCore } from "../engine/instance.js";
import { type Fields, type Link, only, pairsOf } from "../engine/link.js";
import { fields } from "../state/fields.js";
import { writeLink } from "../state/links.js";
import { parse } from "../state/parse.js";

/** A fragment to follow on this page, which keeps the reader's own fields. */
export function linkTo(link: Link): string {
  const all = { ...only(fields.value, "reader"), ...link };
  return link.setup ? writeLink(all) : `#${new URLSearchParams(pairsOf(all))}`;
}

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
