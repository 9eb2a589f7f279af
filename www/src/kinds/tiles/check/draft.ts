// What has been tapped in. The tab keeps one copy for each size, so that choosing another loses nothing.
import { batch, computed, signal } from "@preact/signals";
import { CellKind, type Setup } from "../../../engine/instance.js";
import { labelAt } from "../../../engine/layout.js";
import { linkedBoard } from "../../../state/actions.js";
import { partsOf, Stored, wholeOf } from "../../../state/stored.js";
import { type Copy, cellsOf, EMPTY, goOn, isWhole } from "./copy.js";

export const SIDES = [2, 3, 4, 5, 6, 7, 8];

const sideOf = (stored: unknown): number => (SIDES.includes(wholeOf(stored)) ? wholeOf(stored) : 4);

export const draft = new Stored("sessionStorage", "slidelab-check", ({ rows, cols, goal, boards }) => ({
  rows: sideOf(rows),
  cols: sideOf(cols),
  goal: goal === "blank-first" ? goal : "rows",
  boards: partsOf(boards),
}));

const sizeKey = () => `${draft.value.rows}x${draft.value.cols}`;
const cells = computed(() => cellsOf(draft.value.boards[sizeKey()], draft.value.rows * draft.value.cols));
const marked = signal(goOn(cells.peek()).marked);
const past = signal<Copy[]>([]);

export const copy = computed((): Copy => ({ cells: cells.value, marked: marked.value }));
export const canUndo = computed(() => past.value.length > 0);

function show(next: Copy, before: Copy[]): void {
  batch(() => {
    draft.update({ boards: { ...draft.value.boards, [sizeKey()]: next.cells } });
    marked.value = next.marked;
    past.value = before;
  });
}

export function change(how: (now: Copy) => Copy): void {
  const next = how(copy.value);
  if (next !== copy.value) show(next, [...past.value, copy.value]);
}

export function undo(): void {
  const last = past.value.at(-1);
  if (last) show(last, past.value.slice(0, -1));
}

export function mark(cell: number): void {
  marked.value = cell;
}

export function resize(rows: number, cols: number): void {
  batch(() => {
    draft.update({ rows, cols });
    show(goOn(cells.value), []);
  });
}

/** Starts from a board as it stands, if it and its goal could have been tapped in. */
export function takeUp({ board, goalName, drawnGoal }: Setup): void {
  if (drawnGoal || (goalName !== "rows" && goalName !== "blank-first")) return;
  const { rows, cols } = board;
  const held = Array.from(board.cells, (code, cell) =>
    code === CellKind.Empty ? EMPTY : +labelAt(board, cell) || null,
  );
  if (!SIDES.includes(rows) || !SIDES.includes(cols) || !isWhole(cellsOf(held, rows * cols))) return;
  resize(rows, cols);
  draft.update({ goal: goalName });
  change(() => goOn(held));
}

/** The puzzle, once every cell is filled. */
export function copiedSetup() {
  const { rows, cols, goal } = draft.value;
  const labels = cells.value.map((held) => held || ".");
  const lines = Array.from({ length: rows }, (_, row) => labels.slice(row * cols, (row + 1) * cols).join(","));
  return linkedBoard(`#b=${lines.join("/")}&g=${goal}`);
}
