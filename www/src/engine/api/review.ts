// How good a solution is.
import { type Review, refusal, type Submission, withCore } from "../instance.js";
import { type CheckedMoves, checkMoves, type NotationOptions } from "./notation.js";
import { checkArguments, read, type TextOptions, type WorkOptions, withHost } from "./options.js";

export type { Loss, Measure, Submission } from "../instance.js";

export interface ReviewOptions extends NotationOptions, WorkOptions {
  /** The moves, where the text is only the board. */
  moves?: string;
}

export interface Reviewed extends CheckedMoves, Review {
  /** The board before the moves, and its goal, in canonical form. */
  start: string;
  goal: string;
  /** How the board was read. */
  assumptions: string[];
  warnings: string[];
}

/** Each board of a text with its moves, both as text: from under the board, or from a table's `board` and `moves`. */
export function readSubmissions(text: string, options: TextOptions = {}): Submission[] {
  checkArguments(text, options);
  return withCore((core) => core.submissions(text, options));
}

function onlySubmission(text: string, options: TextOptions): Pick<Submission, "board" | "goal" | "moves"> {
  const [first = { board: text, moves: "", refusal: undefined }, ...others] = readSubmissions(text, options);
  if (others.length)
    throw refusal("input", `This text holds ${others.length + 1} boards, and only one is wanted here.`);
  if (first.refusal) throw refusal("input", first.refusal);
  return first;
}

/**
 * Checks the moves under a board, measures them against the shortest in each metric, and finds where moves were lost.
 * What is not proven within `timeLimit`, 20,000 unless set, is left open.
 *
 * @example review("1 2 3/. 5 6/4 7 8\nULRL2").losses[0].lost // 2
 */
export function review(text: string, options: ReviewOptions = {}): Reviewed {
  checkArguments(text, options);
  const given = options.moves == null ? onlySubmission(text, options) : { board: text, moves: options.moves };
  const reading = { ...options, goal: given.goal ?? options.goal };
  const { setup, assumptions, warnings } = read(given.board, reading);
  const checked = checkMoves(given.board, given.moves, reading);
  return withHost(options, (core, host) => {
    const { board: start, goal } = core.canonical(setup);
    const found = core.review(setup, checked.moves, options.metric, options.timeLimit ?? 20_000, host);
    return { start, goal, ...checked, ...found, assumptions, warnings };
  });
}
