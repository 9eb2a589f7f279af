// A real puzzle as far as it has been copied, and the changes that a tap makes to that.
import { listOf } from "../../../state/stored.js";

export const EMPTY = 0;

/** In reading order: a tile's number, `EMPTY`, or `null` where nothing has been tapped in. None stands twice. */
export type Cells = (number | null)[];

export interface Copy {
  cells: Cells;
  /** The cell that the next key fills. */
  marked?: number;
}

export const isWhole = (cells: Cells): boolean => !cells.includes(null);

/** Marks the first unfilled cell from `start` on, going round. */
export function goOn(cells: Cells, start = 0): Copy {
  return { cells, marked: [cells.indexOf(null, start), cells.indexOf(null)].find((cell) => cell >= 0) };
}

/** Sound cells, from anything that may have been stored. */
export function cellsOf(stored: unknown, count: number): Cells {
  const given = listOf(stored);
  const keys: unknown[] = [...Array(count).keys()];
  return keys.map((_, cell) =>
    keys.includes(given[cell]) && given.indexOf(given[cell]) === cell ? Number(given[cell]) : null,
  );
}

/** Fills the marked cell. A key that stands elsewhere changes places with what was there. */
export function put(copy: Copy, key: number): Copy {
  const { cells, marked } = copy;
  if (marked === undefined) return copy;
  const isBounce = cells[marked] === null && cells[marked - 1] === key;
  if (isBounce) return copy;
  const next = cells.map((held, cell) => (cell === marked ? key : held === key ? (cells[marked] ?? null) : held));
  // Only the very last cell is filled in. A gap before it comes of a mistake, so the user must look there again.
  if (next.indexOf(null) === next.length - 1) next[next.length - 1] = next.findIndex((_, left) => !next.includes(left));
  return goOn(next, marked);
}

/** Frees the marked cell, and moves what follows one cell on, as far as the next gap. */
export function makeRoom({ cells, marked = 0 }: Copy): Copy {
  const next = [...cells];
  // With no gap, the last cell gives way.
  next.splice(cells.indexOf(null, marked), 1);
  next.splice(marked, 0, null);
  return { cells: next, marked };
}
