// Moves as text: `R2ULD`.
import { type Letters, type MoveFault, refusal, withCore } from "../instance.js";
import { type MetricOptions, read, type TextOptions } from "./options.js";

export interface NotationOptions extends TextOptions, MetricOptions {
  /** Whose direction a letter gives: the tile's (the default) or the empty cell's. */
  letters?: Letters;
}

export interface CheckedMoves {
  /** The legal moves before any fault: from, to, from, to… */
  moves: Uint32Array;
  /** How many moves those single steps make up, in the metric. */
  length: number;
  /** The position after them, in canonical form. */
  board: string;
  /** Whether every move is legal and the last one ends at the goal. */
  reachesGoal: boolean;
  fault?: MoveFault;
  /** The other convention for `letters`, if the moves do better with it, and a sentence that says so. */
  otherLetters?: Letters;
  hint?: string;
}

const isCell = (cell: number) => cell === cell >>> 0;

/** Moves such as `solve` gives, as letters. An illegal one is refused. */
export function writeMoves(text: string, moves: Uint32Array | number[], options: NotationOptions = {}): string {
  const { setup } = read(text, options);
  const isList = Array.isArray(moves) ? moves.every(isCell) : moves instanceof Uint32Array;
  if (!isList || moves.length % 2) throw refusal("input", "Moves must be cell numbers in pairs: from, to, from, to…");
  return withCore((core) => core.writeMoves(setup, new Uint32Array(moves), options.letters ?? "tile"));
}

/** Makes written moves on a board, as far as they are legal. */
export function checkMoves(text: string, notation: string, options: NotationOptions = {}): CheckedMoves {
  const { setup } = read(text, options);
  if (typeof notation !== "string") throw refusal("input", "The moves must be given as text, such as R2ULD.");
  return withCore((core) => {
    const { end, ...checked } = core.readMoves(setup, notation, options.letters ?? "tile");
    return {
      ...checked,
      length: core.moveCount(setup, checked.moves, options.metric),
      board: core.canonical(end).board,
    };
  });
}
