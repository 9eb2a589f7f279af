// Links between the teaching pages, and the boards that they name. They are real links, so a teacher can copy any.
import { type Layout, type Mode, type Setup, type Task, withCore } from "../engine/instance.js";
import { param } from "../state/params.js";
import { parse } from "../state/parse.js";

const [present, lang] = [param("present"), param("lang")];

type Fields = Record<string, string | number | undefined>;

/** A fragment to pass on. Fields without a value are left out. */
export function sharedLink(fields: Fields, setup?: Setup): string {
  return withCore((core) => core.toLink(setup, entriesOf(fields)));
}

/** A fragment to follow on this page: it keeps `present` and `lang`. */
export function linkTo(fields: Fields, setup?: Setup): string {
  const all = { ...fields, present: present.value, lang: lang.value };
  return setup ? sharedLink(all, setup) : `#${new URLSearchParams(entriesOf(all))}`;
}

const entriesOf = (fields: Fields) =>
  Object.entries(fields).flatMap(([key, value]): [string, string][] =>
    value === undefined ? [] : [[key, `${value}`]],
  );

/** A board of the page's own data, such as a lesson's. */
export const setupOf = ({ board, goal }: { board: string; goal?: string }, mode: Mode = "tiles"): Setup =>
  parse(goal ? `${board} -> ${goal}` : board, mode);

/** The board in a task's link. */
export const setupIn = ({ board }: Pick<Task, "board">): Setup => withCore((core) => core.read(board, {})).setup;

/** Nothing for a puzzle that has no goal. */
export const goalOf = (setup: Setup): Layout | undefined =>
  withCore((core) => (core.hasGoal(setup) ? core.goalOf(setup) : undefined));

/** A task with the first question that suits the board, as a quiz asks it. */
export function taskOf(setup: Setup): Task {
  const question = withCore((core) => core.questionsAbout(setup))[0]?.question ?? "explain";
  return { board: sharedLink({}, setup), question, words: "" };
}
