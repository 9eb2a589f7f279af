// The board is a physical thing, so its colours are the same in light and dark, and on paper.
import { CellKind, type Layout } from "../../engine/instance.js";
import { colOf, isDominoHalf, kindAt, rowOf } from "../../engine/layout.js";
import type { Marks, Tone } from "../marks.js";

export interface Finish {
  face: string;
  edge: string;
}

export const TRAY = "#3b3e48";
export const WELL = "#1f2128";
export const FREE = "#7b8191";
export const INK = "#22242c";
export const HALO = "#ffffff";
export const CHECKER = { light: "#dccfa9", dark: "#15161b" };
export const PLAIN: Finish = { face: "#efede8", edge: "#bcb8ac" };
export const GLUED: Finish = { face: "#a9acb6", edge: "#a9acb6" };
export const TONES: Record<Tone, string> = { bad: "#cf2e22", good: "#1a8a4a", info: "#2f6fde" };

const TINTS: Finish[] = [
  { face: "#cfe2f7", edge: "#8db2da" },
  { face: "#fbdfb2", edge: "#d9aa5c" },
  { face: "#cdebcf", edge: "#88bf8d" },
  { face: "#f7cfdc", edge: "#d68ca5" },
  { face: "#dfd4f7", edge: "#a996d8" },
  { face: "#c4ecea", edge: "#76bdb9" },
  { face: "#f2eeb0", edge: "#c4bd5e" },
  { face: "#f8cdbb", edge: "#d8947a" },
];

export const TINT_COUNT = TINTS.length;

export const tintOf = (tint: number | undefined): Finish => TINTS[(tint ?? -1) % TINT_COUNT] ?? PLAIN;

/** By direction and by the checkerboard: the four kinds that show an Aztec diamond's frozen corners. */
const DOMINOES: Finish[] = [
  { face: "#8fbcf0", edge: "#5588c4" },
  { face: "#f7cd74", edge: "#c99a38" },
  { face: "#97d6a0", edge: "#58a164" },
  { face: "#f5a3a0", edge: "#cc6b68" },
];

export const isDark = (board: Layout, cell: number): boolean => (rowOf(board, cell) + colOf(board, cell)) % 2 === 1;

/** The finish of the tile or domino on a cell. */
export function finishAt(board: Layout, cell: number, { tints, directions }: Marks): Finish {
  const kind = kindAt(board, cell);
  if (kind === CellKind.Glued) return GLUED;
  if (!isDominoHalf(kind)) return tintOf(tints?.[cell]);
  const isUpright = kind === CellKind.TopHalf || kind === CellKind.BottomHalf;
  // A slide changes a domino's direction, so by default its colour keeps to what lasts.
  if (!directions) return tintOf(isUpright ? 1 : 0);
  const isFirstHalf = kind === CellKind.TopHalf || kind === CellKind.LeftHalf;
  return DOMINOES[(isUpright ? 2 : 0) + (isDark(board, cell) === isFirstHalf ? 1 : 0)] ?? PLAIN;
}
