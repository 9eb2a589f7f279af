// What a board can reach: verdicts, totals and scrambles.
import { type Reading, type Reason, withCore } from "../instance.js";
import { read, type SeedOptions, seedOf, type TextOptions, type WorkOptions } from "./options.js";

export type { Reason, ReasonKind } from "../instance.js";

export interface Analysis {
  /** The format in which the text was read. */
  format: Reading["format"];
  /** The board, in canonical form. */
  board: string;
  /** The goal, in canonical form. Empty for dominoes, which have none. */
  goal: string;
  /** Whether slides can reach the goal. For dominoes, whether they can cover the board. */
  solvable: boolean;
  reason: Reason;
  /** What the text left open, and how it was read. */
  assumptions: string[];
  /** What is allowed but looks like a slip, such as a doubled number. */
  warnings: string[];
}

/**
 * Says whether a board can reach its goal, and why. Takes linear time on any board.
 *
 * @example analyze("1 2 3/4 5 6/8 7 .").reason.kind // "parity"
 */
export function analyze(text: string, options: TextOptions = {}): Analysis {
  const { setup, format, assumptions, warnings } = read(text, options);
  return withCore((core) => {
    const reason = core.reason(setup);
    return { format, ...core.canonical(setup), solvable: reason.kind === "solvable", reason, assumptions, warnings };
  });
}

/**
 * The exact number of positions that slides can reach, the given one included. Tiles are counted by a formula, and
 * laid dominoes by search.
 *
 * @example countReachable("1 2/3 .") // 12n
 */
export function countReachable(text: string, options: TextOptions & WorkOptions = {}): bigint {
  const { setup } = read(text, options);
  return withCore((core) => core.exactTotal(setup, options));
}

/**
 * The number of moves in a shortest thorough test, which makes every move from every reachable position.
 *
 * @example testLength("1 2/3 .") // 24n
 */
export function testLength(text: string, options: TextOptions & WorkOptions = {}): bigint {
  const { setup } = read(text, options);
  return withCore((core) => core.exactTestLength(setup, options));
}

export type ScrambleOptions = TextOptions & SeedOptions;

/** The canonical text of a position drawn uniformly from those that a board of tiles can reach. */
export function scramble(text: string, options: ScrambleOptions = {}): string {
  const { setup } = read(text, options);
  return withCore((core) => core.canonical({ ...setup, board: core.scramble(setup, seedOf(options)) }).board);
}
