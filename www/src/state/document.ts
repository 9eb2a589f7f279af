// The document: a board, its goal, and the slides made on it. This file alone changes it, and owns undo.
import { computed, signal } from "@preact/signals";
import { type Layout, type Setup, withCore } from "../engine/instance.js";
import { reversed, sameLayout } from "../engine/layout.js";
import { History } from "./history.js";

/** How the document came to be what it is. */
export interface Change {
  /** `open`: another board. `edit`: anything drawn or lifted. `slide`: legal moves. */
  kind: "open" | "edit" | "slide";
  /** What moved, to be animated: from, to, from, to… */
  moves?: Uint32Array;
}

/** The slides since the last edit, newest first. */
export interface Trail {
  origin: Setup;
  count: number;
  moves: Uint32Array;
  before: Trail | undefined;
}

/** A position, and the slides that led to it. */
export interface Moment {
  setup: Setup;
  trail: Trail | undefined;
}

interface State extends Moment {
  change: Change;
}

const NOTHING: Setup = {
  mode: "tiles",
  board: { rows: 1, cols: 1, cells: new Uint32Array(1), names: [] },
  goalName: "rows",
};

const state = signal<State>({ setup: NOTHING, trail: undefined, change: { kind: "open" } });
const past = new History<Omit<State, "setup">>();
const future = new History<Omit<State, "setup">>();
let currentGesture: unknown;

export const setup = computed(() => state.value.setup);
export const mode = computed(() => setup.value.mode);
/** Whether even a pass over the cells is felt on a slow device. */
export const isLarge = computed(() => setup.value.board.cells.length > 40_000);
export const trail = computed(() => state.value.trail);
export const lastChange = computed(() => state.value.change);
/** How many changes can be undone. */
export const depth = computed(() => state.value && past.length);
export const canUndo = computed(() => depth.value > 0);
export const canRedo = computed(() => state.value && future.length > 0);

/** The setup before the slides. What no slide can change, such as a total, is asked of this. */
export const origin = computed(() => trail.value?.origin ?? setup.value);

export const goal = computed((): Layout | undefined =>
  mode.value === "tiles" ? withCore((core) => core.goalOf(origin.value)) : undefined,
);

export const isAtGoal = computed(() => sameLayout(setup.value.board, goal.value));

/** Every slide since the origin: from, to, from, to… */
export function movesMade(): Uint32Array {
  const moves = new Uint32Array(2 * (trail.value?.count ?? 0));
  for (let link = trail.value; link; link = link.before) moves.set(link.moves, 2 * (link.before?.count ?? 0));
  return moves;
}

export function sameSetup(a: Setup, b: Setup): boolean {
  const sameGoal = a.goalName === b.goalName && sameLayout(a.drawnGoal, b.drawnGoal);
  return a.mode === b.mode && sameGoal && sameLayout(a.board, b.board);
}

/** The first board, which cannot be undone. */
export function begin(first: Setup): void {
  state.value = { setup: first, trail: undefined, change: { kind: "open" } };
}

/** Changes in a row that name the same `gesture`, such as the parts of one stroke, are undone as one. */
export function commit(next: Setup, change: Change, gesture?: unknown): void {
  const now = state.peek();
  // Swapping twins leaves the board as it was, but is still something done.
  if (change.kind === "edit" && !change.moves && sameSetup(now.setup, next)) return;
  record({ setup: next, trail: change.kind === "slide" ? extend(now, change.moves) : undefined, change }, gesture);
}

/** Slides to `next` as if `moves`, which lead there, were the only slides made since an earlier moment. */
export function retrace(since: Moment, moves: Uint32Array, next: Setup, change: Change, gesture: unknown): void {
  record({ ...(moves.length ? { setup: next, trail: extend(since, moves) } : since), change }, gesture);
}

function record(after: State, gesture: unknown): void {
  const [now, { setup: next, change }] = [state.peek(), after];
  const joined = gesture !== undefined && gesture === currentGesture ? past.pop(now.setup) : undefined;
  const back = { kind: change.kind, moves: change.moves && reversed(change.moves) };
  if (joined) past.push(joined.setup, next, { trail: joined.note.trail, change: { kind: change.kind } });
  else past.push(now.setup, next, { trail: now.trail, change: back });
  future.clear();
  currentGesture = gesture;
  state.value = after;
}

function extend({ setup, trail }: Moment, moves: Uint32Array = new Uint32Array()): Trail {
  return { origin: trail?.origin ?? setup, count: (trail?.count ?? 0) + moves.length / 2, moves, before: trail };
}

function travel(from: typeof past, to: typeof past): void {
  const now = state.peek();
  const step = from.pop(now.setup);
  if (!step) return;
  const { kind, moves } = step.note.change;
  to.push(now.setup, step.setup, { trail: now.trail, change: { kind, moves: moves && reversed(moves) } });
  currentGesture = undefined;
  // Back at the origin, the very same object spares the answers that were asked of it.
  const isAtOrigin = kind === "slide" && !step.note.trail;
  state.value = { setup: (isAtOrigin && now.trail?.origin) || step.setup, ...step.note };
}

export const undo = (): void => travel(past, future);
export const redo = (): void => travel(future, past);
