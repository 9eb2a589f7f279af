// Reading the cells of a layout, as the façade packs them.
import { CellCode, CellKind, type Layout } from "./instance.js";

const { KindBits: KIND_BITS, FirstName: FIRST_NAME } = CellCode;
const KIND_MASK = 2 ** KIND_BITS - 1;

export const kindOf = (code: number): CellKind => code & KIND_MASK;

export const kindAt = (layout: Layout, cell: number): CellKind => kindOf(layout.cells[cell] ?? CellKind.Wall);

export const hasLabel = (kind: CellKind): boolean => kind === CellKind.Tile || kind === CellKind.Glued;

export const isDominoHalf = (kind: CellKind): boolean => kind >= CellKind.BottomHalf;

/** A numbered tile's number, or a named tile's place among the names. */
export const rankOf = (code: number): number => (code >>> KIND_BITS) & (FIRST_NAME - 1);

/** A tile's label; empty for any other cell. */
export function labelAt(layout: Layout, cell: number): string {
  const code = layout.cells[cell] ?? CellKind.Wall;
  if (!hasLabel(kindOf(code))) return "";
  const label = code >>> KIND_BITS;
  return label < FIRST_NAME ? String(label) : (layout.names[label - FIRST_NAME] ?? "");
}

export const rowOf = (layout: Layout, cell: number): number => Math.floor(cell / layout.cols);

export const colOf = (layout: Layout, cell: number): number => cell % layout.cols;

/** A function of its own, so that the compiled loop is not thrown away at the first difference. */
function nextDifference(a: Uint32Array, b: Uint32Array, from: number): number {
  let cell = from;
  for (const { length } = a; cell < length && a[cell] === b[cell]; ) cell++;
  return cell;
}

/** Where two boards of one size differ; nothing if that is in more than `most` cells. */
export function differences(a: Uint32Array, b: Uint32Array, most: number): number[] | undefined {
  if (a.length !== b.length) return undefined;
  const cells: number[] = [];
  for (let cell = nextDifference(a, b, 0); cell < a.length; cell = nextDifference(a, b, cell + 1)) {
    if (cells.push(cell) > most) return undefined;
  }
  return cells;
}

export const sameCells = (a: Uint32Array, b: Uint32Array): boolean => differences(a, b, 0) !== undefined;

export function sameLayout(a: Layout | undefined, b: Layout | undefined): boolean {
  if (!a || !b || a === b) return a === b;
  const sameNames = a.names.length === b.names.length && a.names.every((name, index) => name === b.names[index]);
  return a.cols === b.cols && a.variant === b.variant && sameNames && sameCells(a.cells, b.cells);
}

/** The moves that take some moves back. Reversing the flat list also turns each move round. */
export const reversed = (moves: Uint32Array): Uint32Array => moves.slice().reverse();
