// The board in words, for screen readers.
import { CellKind, type Layout, type Mode } from "../engine/instance.js";
import { colOf, kindAt, labelAt, rowOf } from "../engine/layout.js";

const WORDS: Record<CellKind, string> = {
  [CellKind.Wall]: "wall",
  [CellKind.Empty]: "empty",
  [CellKind.Tile]: "tile",
  [CellKind.Glued]: "glued tile",
  [CellKind.Free]: "free",
  [CellKind.BottomHalf]: "bottom of a domino",
  [CellKind.LeftHalf]: "left of a domino",
  [CellKind.TopHalf]: "top of a domino",
  [CellKind.RightHalf]: "right of a domino",
};

export function describeCell(board: Layout, cell: number, mode: Mode = "tiles"): string {
  const kind = kindAt(board, cell);
  return mode === "dominoes" && kind === CellKind.Empty ? "hole" : `${WORDS[kind]} ${labelAt(board, cell)}`.trim();
}

export const describePlace = (board: Layout, cell: number): string =>
  `row ${rowOf(board, cell) + 1}, column ${colOf(board, cell) + 1}`;

/** Where the last of some moves has put its piece. */
export function describeArrival(board: Layout, moves: Uint32Array): string {
  const to = moves.at(-1) ?? 0;
  const label = labelAt(board, to);
  return `${label ? `Tile ${label}` : "Domino"} moved to ${describePlace(board, to)}.`;
}
