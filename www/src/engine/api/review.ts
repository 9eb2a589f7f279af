// How good a solution is.
import {
  type Letters,
  type Metric,
  type Mode,
  type Reading,
  type Refused,
  type Review,
  refusal,
  withCore,
} from "../instance.js";
import type { NotationOptions } from "./notation.js";
import { checkArguments, read, type TextOptions, type WorkOptions, withHost } from "./options.js";
import { type CheckedMoves, replay } from "./replay.js";

export type { Loss, Measure } from "../instance.js";

/** A board and its moves, as text. */
export interface Submission {
  line: number;
  /** Whose it is, if the text says. */
  name: string;
  /** Both are canonical, and empty where there is an `error`. */
  board: string;
  goal: string;
  kind?: Mode;
  /** Empty if none were found. Successive positions stand one on each line. */
  moves: string;
  /** Both are there if the text gives them. */
  letters?: Letters;
  metric?: Metric;
  assumptions: string[];
  warnings: string[];
  error?: Refused;
}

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

/** Each board of a text with its solution: moves under it or in its row, or the positions that follow it. */
export function readSubmissions(text: string, options: TextOptions = {}): Submission[] {
  checkArguments(text, options);
  return withCore((core) =>
    core.submissions(text, options).map(({ reading, ...submitted }) => ({
      ...submitted,
      ...(reading ? core.canonical(reading.setup) : { board: "", goal: "" }),
      kind: reading?.setup.board.mode,
      metric: reading?.metric,
      assumptions: reading?.assumptions ?? [],
      warnings: reading?.warnings ?? [],
    })),
  );
}

function onlySubmission(text: string, options: TextOptions): { reading: Reading; moves: string; letters?: Letters } {
  const [first, ...others] = withCore((core) => core.submissions(text, options));
  if (first?.reading && others.length === 0) return { ...first, reading: first.reading };
  throw refusal("input", "one-solution-wanted", { count: others.length + 1 });
}

/**
 * Checks the solution under a board, measures them against the shortest in each metric, and finds where moves were lost.
 * What is not proven within `timeLimit`, 20,000 unless set, is left open.
 *
 * @example review("1 2 3/. 5 6/4 7 8\nULRL2").losses[0].lost // 2
 */
export function review(text: string, options: ReviewOptions = {}): Reviewed {
  checkArguments(text, options);
  const { moves, metric: asked, timeLimit = 20_000 } = options;
  if (moves != null && typeof moves !== "string") throw refusal("input", "text-wanted", { what: "moves" });
  const given = moves == null ? onlySubmission(text, options) : { reading: read(text, options), moves };
  const { setup, assumptions, warnings } = given.reading;
  const metric = asked ?? given.reading.metric;
  const checked = replay({ ...given.reading, metric }, given.moves, options.letters ?? given.letters);
  return withHost(options, (core, host) => {
    const { board: start, goal } = core.canonical(setup);
    const found = core.review(setup, checked.moves, metric, timeLimit, host);
    return { start, goal, ...checked, ...found, assumptions, warnings };
  });
}
