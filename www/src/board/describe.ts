// The board in words, for screen readers.

import { CellKind, type Layout } from "../engine/instance.js";
import { colOf, kindAt, rowOf } from "../engine/layout.js";
import { say } from "../engine/words.js";
import { boardKind } from "./kind.js";

export const describeCell = (board: Layout, cell: number): string =>
  kindAt(board, cell) === CellKind.Wall ? say("board-cell-wall") : boardKind(board).describeCell(board, cell);

export const describePlace = (board: Layout, cell: number): string =>
  say("place", { row: rowOf(board, cell) + 1, column: colOf(board, cell) + 1 });

/** Where the last of some moves has put its piece. */
export function describeArrival(board: Layout, moves: Uint32Array): string {
  const to = moves.at(-1) ?? 0;
  return say("board-piece-moved", {
    piece: boardKind(board).describePiece(board, to),
    place: describePlace(board, to),
  });
}
