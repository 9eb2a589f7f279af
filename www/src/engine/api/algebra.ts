// Positions and moves as permutations, and the group that slides make.
import { type Group, refusal, withCore } from "../instance.js";
import { checkText, read, type TextOptions, type WorkOptions, withHost } from "./options.js";

export type { Group } from "../instance.js";

export interface Permutation {
  /** In cycle notation. */
  cycles: string;
  /** 1 for an even number of swaps, −1 for an odd one. */
  sign: number;
  /** How often it must be done before everything is back. */
  order: bigint;
}

/**
 * A position in cycle notation: each tile is followed by the one whose home it stands on, and `.` is an empty cell.
 *
 * @example cycles("2 1 3/4 5 6/7 . 8") // "(1 2)(8 .)"
 */
export const cycles = (text: string, options: TextOptions = {}): string => permutation(text, options).cycles;

export interface PermutationOptions extends TextOptions {
  /** Written, or as from, to, from, to… The permutation is then what they do to the board. */
  moves?: string | ArrayLike<number>;
}

/**
 * The permutation from the goal to a board, or that of some moves.
 *
 * @example permutation("1 2/3 .", { moves: "DRUL" }).order // 3n
 */
export function permutation(text: string, options: PermutationOptions = {}): Permutation {
  const { setup } = read(text, options);
  const { moves } = options;
  if (typeof moves === "object" && moves && moves.length % 2) {
    throw refusal("input", "moves-not-in-pairs");
  }
  const found = withCore((core) => {
    if (moves == null) return core.permutation(setup);
    if (typeof moves !== "string") return core.permutationOfMoves(setup, Uint32Array.from(moves), 0);
    const replay = core.readMoves(setup, moves, "tile");
    if (replay.fault) throw refusal("input", "moves-faulty", { fault: replay.fault.message });
    return core.permutationOfMoves(setup, replay.moves, 0);
  });
  return { cycles: found.text, sign: found.sign, order: BigInt(found.order) };
}

export interface ArrangeOptions extends TextOptions {
  /** Which of two cycles that share a tile is done first. It is needed only where that matters. */
  first?: "left" | "right";
}

/**
 * The canonical text of the board that cycles make of a board's goal.
 *
 * @example fromCycles("1 2/3 .", "(1 2)") // "2 1/3 ."
 */
export function fromCycles(text: string, written: string, options: ArrangeOptions = {}): string {
  const { setup } = read(text, options);
  const { first } = options;
  checkText(written, "cycles");
  const { leftFirst, rightFirst } = withCore((core) => core.arrange(setup, written));
  if (rightFirst && !first) {
    throw refusal("input", "cycles-need-first");
  }
  const board = (first === "right" && rightFirst) || leftFirst;
  return withCore((core) => core.canonical({ ...setup, board }).board);
}

/**
 * What slides can do to the tiles, taken as all different, by the time the empty cells are back where they are.
 *
 * @example group("1 2 3/4 5 6/7 8 .") // { factors: ["A8"], order: 20160n }
 */
export function group(text: string, options: TextOptions & WorkOptions = {}): Group {
  const { setup } = read(text, options);
  return withHost(options, (core, host) => core.group(setup, host));
}
