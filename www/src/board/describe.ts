// The board in words, for screen readers.

import { CellKind, type Layout } from "../engine/instance.js";
import { colOf, kindAt, rowOf } from "../engine/layout.js";
import { say } from "../engine/words.js";
import { isDark } from "./draw/palette.js";
import { boardKind } from "./kind.js";
import { lettersOf, type Marks } from "./marks.js";

export const describeCell = (board: Layout, cell: number): string =>
  kindAt(board, cell) === CellKind.Wall ? say("board-cell-wall") : boardKind(board).describeCell(board, cell);

export const describePlace = (board: Layout, cell: number): string =>
  say("place", { row: rowOf(board, cell) + 1, column: colOf(board, cell) + 1 });

export const describeColour = (board: Layout, cell: number): string | false =>
  kindAt(board, cell) !== CellKind.Wall && say("board-cell-colour", { dark: isDark(board, cell) });

export const isAmong = (cells: ArrayLike<number>, cell: number): boolean => Array.prototype.includes.call(cells, cell);

/** The badge, outlines, dots and arrows on a cell, by their looks. */
export function describeMarks(board: Layout, { badges, outlines, dots, arrows = [] }: Marks, cell: number): string[] {
  const badge = badges?.values[cell] ?? -1;
  const tonesOf = (groups: Marks["dots"] = []) => [
    ...new Set(groups.filter(({ cells }) => isAmong(cells, cell)).map(({ tone }) => tone)),
  ];
  return [
    ...(badge < 0 ? [] : [say("board-cell-badge", { badge: badges?.isLettered ? lettersOf(badge) : badge })]),
    ...tonesOf(outlines).map((tone) => say("board-cell-outlined", { tone })),
    ...tonesOf(dots).map((tone) => say("board-cell-dotted", { tone })),
    ...arrows.flatMap(({ from, to, isTwoWay = false }) => {
      const other = from === cell ? to : isTwoWay && to === cell ? from : cell;
      return other === cell ? [] : say("board-cell-arrow", { swap: isTwoWay, place: describePlace(board, other) });
    }),
  ];
}

/** Where the last of some moves has put its piece. */
function describeArrival(board: Layout, moves: Uint32Array): string {
  const to = moves.at(-1) ?? 0;
  return say("board-piece-moved", {
    piece: boardKind(board).describePiece(board, to),
    place: describePlace(board, to),
  });
}

/** Some moves and, while the checkerboard shows, the colour that they have left empty. */
export function describeChange(board: Layout, moves: Uint32Array, { checkerboard }: Marks): string {
  const from = moves.at(-2) ?? 0;
  const arrival = describeArrival(board, moves);
  if (!checkerboard || kindAt(board, from) !== CellKind.Empty) return arrival;
  return `${arrival} ${say("board-empty-on", { kind: board.mode, dark: isDark(board, from) })}`;
}
