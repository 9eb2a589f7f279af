// Moves as text: `R2ULD`.
import { type Letters, refusal, withCore } from "../instance.js";
import { type MetricOptions, read, type TextOptions } from "./options.js";
import { type CheckedMoves, replay } from "./replay.js";

export type { CheckedMoves };

export interface NotationOptions extends TextOptions, MetricOptions {
  /** Whose direction a letter gives: the tile's (the default) or the empty cell's. */
  letters?: Letters;
}

export interface WritingOptions extends NotationOptions {
  /** With `false`, each step has its own letter, as online judges want it: `ULL` for `UL2`. */
  repeats?: boolean;
}

const isCell = (cell: number) => cell === cell >>> 0;

/** Moves such as `solve` gives, as letters. An illegal one is refused. */
export function writeMoves(text: string, moves: Uint32Array | number[], options: WritingOptions = {}): string {
  const { setup } = read(text, options);
  const isList = Array.isArray(moves) ? moves.every(isCell) : moves instanceof Uint32Array;
  if (!isList || moves.length % 2) throw refusal("input", "moves-not-in-pairs");
  return withCore((core) => core.writeMoves(setup, new Uint32Array(moves), options.letters ?? "tile", options.repeats));
}

/** Makes written moves on a board, as far as they are legal. */
export function checkMoves(text: string, notation: string, options: NotationOptions = {}): CheckedMoves {
  const reading = read(text, options);
  if (typeof notation !== "string") throw refusal("input", "text-wanted", { what: "moves" });
  return replay(reading, notation, options.letters);
}
