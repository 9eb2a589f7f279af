// The parity overlays in words, a cell at a time.
import { type Cycles, type Layout, type Setup, withCore } from "../../../engine/instance.js";
import { hasLabel, kindAt, labelAt } from "../../../engine/layout.js";
import { say } from "../../../engine/words.js";
import { cycleAt } from "./marks.js";

/** Labels in a list. */
const MOST_LABELS = 8;

/** Cells up to which a tile's pairs can be found on the spot. On a larger board, the caption has the cursor's. */
const MOST_PAIRED = 1024;

export const nameOf = (board: Layout, cell: number): string =>
  labelAt(board, cell).slice(0, 12) || say("tiles-cell-empty");

export function namesOf(board: Layout, cells: Uint32Array): string[] {
  const names = Array.from(cells.subarray(0, MOST_LABELS), (cell) => nameOf(board, cell));
  return [...names, ...(cells.length > MOST_LABELS ? ["…"] : [])];
}

export function tellInversions(setup: Setup, counts: ArrayLike<number>, cell: number): string | false {
  const { board } = setup;
  if (!hasLabel(kindAt(board, cell))) return false;
  const count = counts[cell] ?? 0;
  if (count === 0 || board.cells.length > MOST_PAIRED) return say("overlay-cell-inversions", { count });
  const later = withCore((core) => core.inversionPairs(setup, cell)).filter((other) => other > cell);
  return say("overlay-cell-inverted-with", { count, others: namesOf(board, later) });
}

/** `index` is the number of the cell's cycle, or -1. */
export function tellCycle(board: Layout, found: Cycles, index: number, cell: number): string | false {
  if (index < 0) return hasLabel(kindAt(board, cell)) && say("overlay-cell-at-home");
  const cycle = cycleAt(found, index);
  const first = cycle.indexOf(cell);
  const length = Math.min(cycle.length, MOST_LABELS + 1);
  const round = Uint32Array.from({ length }, (_, step) => cycle[(first + step) % cycle.length] ?? 0);
  return say("overlay-cell-cycle", { length: cycle.length, tiles: namesOf(board, round) });
}
