// The pieces of a layout of blocks. In a goal they are the ghosts: the places where pieces must end up.
import { CellKind, type Layout } from "../../engine/instance.js";
import { colOf, kindAt, labelAt, rowOf } from "../../engine/layout.js";

/** The cells of each piece in reading order, by its name. */
export function piecesOf(layout: Layout | undefined): Map<string, number[]> {
  const pieces = new Map<string, number[]>();
  layout?.cells.forEach((_, cell) => {
    if (kindAt(layout, cell) !== CellKind.Tile) return;
    const name = labelAt(layout, cell);
    if (!pieces.get(name)?.push(cell)) pieces.set(name, [cell]);
  });
  return pieces;
}

/** The cells of the piece on a cell; none if there is no piece. */
export const pieceAt = (layout: Layout, cell: number): number[] => piecesOf(layout).get(labelAt(layout, cell)) ?? [];

/** The smallest rectangle around some cells. */
export function boundsOf(layout: Layout, cells: number[]) {
  const [rows, cols] = [cells.map((cell) => rowOf(layout, cell)), cells.map((cell) => colOf(layout, cell))];
  const [top, left] = [Math.min(...rows), Math.min(...cols)];
  return { top, left, height: Math.max(...rows) + 1 - top, width: Math.max(...cols) + 1 - left };
}
