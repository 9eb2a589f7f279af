// The document: a puzzle as it was set, and the attempt made on it. This file alone changes it, and owns undo.
import { computed, signal } from "@preact/signals";
import type { Layout, Setup, Side } from "../engine/instance.js";
import { reversed, sameLayout } from "../engine/layout.js";
import { withStarter } from "../engine/stages.js";
import { History } from "./history.js";
import { metric } from "./metric.js";
import { messageOf } from "./notices.js";

export type { Side };

/** How the document came to be what it is. */
export interface Change {
  /** `open`: another board. `edit`: anything drawn or lifted. `slide`: legal moves, or going back along them. */
  kind: "open" | "edit" | "slide";
  /** What moved, to be animated: from, to, from, to… */
  moves?: Uint32Array;
  /** Where it can be seen, if not on the start. */
  side?: Side;
}

/** The attempt: every slide since the start, newest first. */
export interface Trail {
  puzzle: Setup;
  count: number;
  /** How many of them the user made, rather than a replay. */
  byHand: number;
  moves: Uint32Array;
  before: Trail | undefined;
}

/** A position, and the slides that led to it. */
export interface Moment {
  setup: Setup;
  trail: Trail | undefined;
}

type Note = { trail: Trail | undefined; change: Change };

/** A moment, and the change that arrives at it. */
export type Step = Moment & Note;

const NOTHING: Setup = {
  mode: "tiles",
  board: { mode: "tiles", rows: 1, cols: 1, cells: new Uint32Array(1), names: [] },
  goalName: "rows",
};

/** A document with its own undo history. The laboratory has one, and an activity that borrows the board another. */
export class Desk {
  readonly state = signal<Step>({ setup: NOTHING, trail: undefined, change: { kind: "open" } });
  readonly past = new History<Note>();
  readonly future = new History<Note>();
  private gesture: unknown;

  /** The first moment, which cannot be undone. */
  begin(first: Moment): this {
    this.state.value = { ...first, change: { kind: "open" } };
    return this;
  }

  /** Changes in a row that name the same `gesture`, such as the parts of one stroke, are undone as one. */
  record({ setup, trail }: Moment, change: Change, gesture?: unknown): void {
    const now = this.state.peek();
    const joined = gesture !== undefined && gesture === this.gesture ? this.past.pop(now.setup) : undefined;
    if (joined) this.past.push(joined.setup, setup, { ...joined.note, change: { ...change, moves: undefined } });
    else this.past.push(now.setup, setup, { trail: now.trail, change: undone(change) });
    this.future.clear();
    this.gesture = gesture;
    this.state.value = { setup, trail, change };
  }

  travel(from: History<Note>, to: History<Note>): void {
    const now = this.state.peek();
    const step = from.pop(now.setup);
    if (!step) return;
    to.push(now.setup, step.setup, { trail: now.trail, change: undone(step.note.change) });
    this.gesture = undefined;
    // Back at the start, the very same object spares the answers that were asked of it.
    const isAtStart = step.note.change.kind === "slide" && !step.note.trail;
    this.state.value = { setup: (isAtStart && now.trail?.puzzle) || step.setup, ...step.note };
  }

  /** Where travelling through a history leads, the nearest step first. */
  *steps(history: History<Note>): Generator<Step> {
    for (const { setup, note } of history.walk(this.state.peek().setup)) yield { setup, ...note };
  }

  /** Puts such steps into an empty history, before the desk is shown. */
  fill(history: History<Note>, steps: Step[]): void {
    for (const [index, { setup, ...note }] of [...steps.entries()].reverse()) {
      history.push(setup, (steps[index - 1] ?? this.state.peek()).setup, note);
    }
  }
}

const undone = (change: Change): Change => ({ ...change, moves: change.moves && reversed(change.moves) });

export const puzzleOf = ({ setup, trail }: Moment): Setup => trail?.puzzle ?? setup;

export const ownDesk = new Desk();
/** The one on screen. */
export const desk = signal(ownDesk);
const state = computed(() => desk.value.state.value);

/** The puzzle as it was set. What no slide can change, such as a total, is asked of this. */
export const puzzle = computed(() => puzzleOf(state.value));
/** The laboratory's puzzle, also while the board is borrowed. */
export const laboratory = computed(() => puzzleOf(ownDesk.state.value));
/** The position on screen. */
export const setup = computed(() => state.value.setup);
export const trail = computed(() => state.value.trail);
export const moment = computed((): Moment => ({ setup: setup.value, trail: trail.value }));
export const mode = computed(() => setup.value.mode);
/** Whether even a pass over the cells is felt on a slow device. */
export const isLarge = computed(() => setup.value.board.cells.length > 40_000);
export const lastChange = computed(() => state.value.change);
/** How many changes can be undone. */
export const depth = computed(() => state.value && desk.value.past.length);
export const canUndo = computed(() => depth.value > 0);
export const canRedo = computed(() => state.value && desk.value.future.length > 0);

const laidOut = computed((): { goal?: Layout; mismatch?: string } => {
  try {
    return withStarter((core) => (core.hasGoal(puzzle.value) ? { goal: core.goalOf(puzzle.value) } : {}));
  } catch (thrown) {
    return { goal: puzzle.value.drawnGoal, mismatch: messageOf(thrown) };
  }
});

export const goal = computed(() => laidOut.value.goal);
const isGoalDrawn = computed(() => puzzle.value.drawnGoal !== undefined);
/** Does not depend on the cells, so a large goal is not laid out after each edit. */
export const hasGoal = computed(() => isGoalDrawn.value || (mode.value && goal.peek() !== undefined));
/** Which tiles differ, while a drawn goal does not hold those of the start. */
export const mismatch = computed(() => puzzle.value.drawnGoal && laidOut.value.mismatch);
export const isAtGoal = computed(() => !mismatch.value && withStarter((core) => core.isAtGoal(setup.value)));
/** Slides on such a puzzle mix it rather than solve it. */
export const beganAtGoal = computed(() => !mismatch.value && withStarter((core) => core.isAtGoal(puzzle.value)));

/** The attempt, unless its slides mix a solved puzzle. */
export const solving = computed(() => (trail.value && !beganAtGoal.value ? trail.value : undefined));
export const isSolvingByHand = computed(
  () => solving.value !== undefined && solving.value.byHand === solving.value.count,
);

/** Every slide of an attempt: from, to, from, to… */
export function movesMade(of = trail.value): Uint32Array {
  const moves = new Uint32Array(2 * (of?.count ?? 0));
  for (let link = of; link; link = link.before) moves.set(link.moves, 2 * (link.before?.count ?? 0));
  return moves;
}

/** How many moves some steps on this puzzle make. */
export const countMoves = (steps: Uint32Array): number =>
  withStarter((core) => core.moveCount(puzzle.value, steps, metric.value));

export function sameSetup(a: Setup, b: Setup): boolean {
  const sameGoal = a.goalName === b.goalName && sameLayout(a.drawnGoal, b.drawnGoal);
  return a.mode === b.mode && sameGoal && sameLayout(a.board, b.board);
}

/** The moment after legal moves. `reached` spares playing them, where their end is known. */
export function after(since: Moment, moves: Uint32Array, byHand = 0, reached?: Setup): Moment {
  if (moves.length === 0) return since;
  const before = since.trail;
  return {
    setup: reached ?? { ...since.setup, board: withStarter((core) => core.play(since.setup, moves)) },
    trail: {
      puzzle: puzzleOf(since),
      count: (before?.count ?? 0) + moves.length / 2,
      byHand: (before?.byHand ?? 0) + byHand,
      moves,
      before,
    },
  };
}

export const unplayed = (setup: Setup): Moment => ({ setup, trail: undefined });

export const commit = (next: Moment, change: Change, gesture?: unknown): void =>
  desk.peek().record(next, change, gesture);

export const undo = (): void => desk.peek().travel(desk.peek().past, desk.peek().future);
export const redo = (): void => desk.peek().travel(desk.peek().future, desk.peek().past);

/** The moves in the player, where they begin, and the attempt that closing the player brings back. */
export const replay = signal<{ from: Moment; moves: Uint32Array; setAside?: Moment } | undefined>(undefined);
