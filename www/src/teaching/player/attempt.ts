// Borrows the board for a step, and keeps track of what the student does to it.
import { useState } from "preact/hooks";
import { type Layout, type Setup, withCore } from "../../engine/instance.js";
import { sameLayout } from "../../engine/layout.js";
import { type Change, depth, setup } from "../../state/document.js";
import type { Tool } from "../../state/editor.js";
import { useBoard } from "../task/board.js";

export interface Attempt {
  start: Setup;
  now: Setup;
  /** What has been done since the start, less what has been undone, each with the board that it was done to. */
  changes: (Change & { before: Layout })[];
  /** Every position that slides have passed through, undone or not. */
  seen: Layout[];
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

function followed(attempt: Attempt, change: Change): Attempt {
  const { changes, now, seen } = attempt;
  const slides = change.kind === "slide" ? change.moves : undefined;
  return {
    start: attempt.start,
    now: setup.value,
    changes:
      depth.value > changes.length ? [...changes, { ...change, before: now.board }] : changes.slice(0, depth.value),
    seen: slides ? withPassed(attempt, slides) : seen,
  };
}

/** The attempt so far, and the way to start again. */
export function useAttempt(start: Setup, tools: Tool[]): [Attempt, () => void] {
  const fresh: Attempt = { start, now: start, changes: [], seen: [start.board] };
  const [attempt, setAttempt] = useState(fresh);
  const reset = useBoard(start, { tools }, { onChange: (change) => setAttempt((before) => followed(before, change)) });
  const startAgain = () => {
    setAttempt(fresh);
    reset();
  };
  return [attempt, startAgain];
}

const movesOf = (attempt: Attempt, wanted: Change["kind"]): number[][] =>
  attempt.changes.flatMap(({ kind, moves }) => (kind === wanted && moves ? [[...moves]] : []));

/** Two cells for each step: from and to. */
export const slidesOf = (attempt: Attempt): Uint32Array => Uint32Array.from(movesOf(attempt, "slide").flat());

/** The slides as a number of moves. */
export const lengthOf = (attempt: Attempt): number =>
  withCore((core) => core.moveCount(attempt.start, slidesOf(attempt)));

/** The two cells of each lifted swap. */
export const swapsOf = (attempt: Attempt): [number, number][] =>
  movesOf(attempt, "edit").map(([a = 0, b = 0]) => [a, b]);
