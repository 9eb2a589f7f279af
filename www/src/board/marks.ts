// What an explanation draws on a board. It is plain data, so the canvas and saved figures show the same.
import type { Layout } from "../engine/instance.js";
import { differences } from "../engine/layout.js";

export type Tone = "bad" | "good" | "info";

export interface Arrow {
  from: number;
  to: number;
  tone: Tone;
  isTwoWay?: boolean;
  label?: string;
}

export interface Marks {
  /** For each cell, the number of its piece's colour; a negative one leaves the piece plain. */
  tints?: ArrayLike<number>;
  /** A short text in a piece's corner, so that colour is never the only signal. */
  badge?: (cell: number) => string | undefined;
  outlines?: { cells: ArrayLike<number>; tone: Tone }[];
  dots?: { cells: ArrayLike<number>; tone: Tone }[];
  arrows?: Arrow[];
  /** Shows the checkerboard under the pieces. */
  checkerboard?: boolean;
  /** Colours dominoes four ways, not only as flat or upright. */
  directions?: boolean;
}

/**
 * Tints worked out for one position, moved along with its tiles to a later one. They bridge the
 * moment between a slide and its analysis, in which the board would otherwise flash.
 */
export function carryTints(tints: ArrayLike<number>, from: Layout, to: Layout): ArrayLike<number> | undefined {
  const changed = from.cols === to.cols && differences(from.cells, to.cells, 1000);
  if (!changed) return undefined;
  const byPiece = new Map(changed.map((cell) => [from.cells[cell], tints[cell]]));
  const carried = new Int32Array(tints);
  for (const cell of changed) carried[cell] = byPiece.get(to.cells[cell]) ?? -1;
  return carried;
}
