// Puts a step's board on the canvas, and keeps track of what the student does to it.
import { batch, effect, type ReadonlySignal, signal, untracked } from "@preact/signals";
import { type Layout, type Setup, withCore } from "../../engine/instance.js";
import { sameLayout } from "../../engine/layout.js";
import { open } from "../../state/actions.js";
import { type Change, depth, lastChange, redo, setup } from "../../state/document.js";
import { offeredTools, type Tool, tool } from "../../state/editor.js";

export interface Attempt {
  start: Setup;
  now: Setup;
  /** What has been done since the start, less what has been undone. */
  changes: Change[];
  /** Every position that slides have passed through, undone or not. */
  seen: Layout[];
  /** The board was changed by something other than the step's tools, as by pasting another. */
  isForeign: boolean;
}

const freshAttempt = (start: Setup): Attempt => ({
  start,
  now: start,
  changes: [],
  seen: [start.board],
  isForeign: false,
});

function isMadeWith(tools: Tool[], { kind, moves }: Change): boolean {
  if (kind === "open") return false;
  if (kind === "slide") return moves !== undefined;
  return moves ? tools.includes("swap") : tools.some((name) => name !== "slide" && name !== "swap");
}

/** One push may be several moves, and each of them passes a position. */
function withPassed({ now, seen }: Attempt, moves: Uint32Array): Layout[] {
  const all = [...seen];
  for (let end = 2; end <= moves.length; end += 2) {
    const board = withCore((core) => core.play(now, moves.subarray(0, end)));
    if (!all.some((other) => sameLayout(other, board))) all.push(board);
  }
  return all;
}

export interface Watch {
  attempt: ReadonlySignal<Attempt>;
  /** Opens the start, and follows the document until the function returned is called. */
  begin(): () => void;
}

export function watch(start: Setup, tools: Tool[]): Watch {
  const attempt = signal(freshAttempt(start));

  function follow(change: Change, count: number): void {
    const before = attempt.value;
    const changes = count > before.changes.length ? [...before.changes, change] : before.changes.slice(0, count);
    const isForeign = !changes.every((made) => isMadeWith(tools, made));
    const slides = change.kind === "slide" && !before.isForeign ? change.moves : undefined;
    const seen = slides ? withPassed(before, slides) : before.seen;
    attempt.value = { start, now: setup.value, changes, seen, isForeign };
  }

  function begin(): () => void {
    batch(() => {
      open(start);
      offeredTools.value = tools;
      tool.value = tools[0] ?? "slide";
      attempt.value = freshAttempt(start);
    });
    const base = depth.peek();
    const stop = effect(() => {
      const [change, count] = [lastChange.value, depth.value - base];
      // Undo stops at the step's own board.
      untracked(() => (count < 0 ? redo() : follow(change, count)));
    });
    return () => {
      stop();
      offeredTools.value = undefined;
    };
  }

  return { attempt, begin };
}

const movesOf = (attempt: Attempt, wanted: Change["kind"]): number[][] =>
  attempt.changes.flatMap(({ kind, moves }) => (kind === wanted && moves ? [[...moves]] : []));

/** From, to, from, to… */
export const slidesOf = (attempt: Attempt): Uint32Array => Uint32Array.from(movesOf(attempt, "slide").flat());

/** The two cells of each lifted swap. */
export const swapsOf = (attempt: Attempt): [number, number][] =>
  movesOf(attempt, "edit").map(([a = 0, b = 0]) => [a, b]);
