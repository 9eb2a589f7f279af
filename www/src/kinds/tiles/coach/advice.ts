// What the coach says of the position on screen, and how it marks it.
import { useMemo, useRef } from "preact/hooks";
import type { Layer } from "../../../board/layers.js";
import { type Advice, type Layout, type Setup, withCore } from "../../../engine/instance.js";
import { labelAt } from "../../../engine/layout.js";
import { say } from "../../../engine/words.js";
import { puzzle, setup, trail } from "../../../state/document.js";
import { messageOf } from "../../../state/notices.js";
import { TINTS } from "../tints.js";

interface Memory {
  start?: Setup;
  /** Slides made so far. */
  count: number;
  /** The best stage since the learner last went back. */
  furthest: number;
  freeing?: number;
}

/** `hasSlipped` once a slide has moved a finished tile, until the stage that was reached is regained. */
export function useAdvice(): { advice?: Advice; hasSlipped?: boolean; refusal?: string } {
  const [start, now, count] = [puzzle.value, setup.value, trail.value?.count ?? 0];
  const memory = useRef<Memory>({ count, furthest: 0 });
  return useMemo(() => {
    const goesOn = memory.current.start === start && count > memory.current.count;
    const before: Memory = goesOn ? memory.current : { count, furthest: 0 };
    try {
      const advice = withCore((core) => core.advise(now, before.freeing));
      const freeing = advice.step?.technique === "free" ? advice.stage : undefined;
      memory.current = { start, count, furthest: Math.max(before.furthest, advice.stage), freeing };
      return { advice, hasSlipped: advice.stage < before.furthest };
    } catch (thrown) {
      return { refusal: messageOf(thrown) };
    }
  }, [start, now]);
}

function tintsOf(board: Layout, finished: number[], inHand: number[]): Int32Array {
  const tints = new Int32Array(board.cells.length).fill(-1);
  for (const cell of finished) tints[cell] = TINTS.finished;
  for (const cell of inHand) tints[cell] = TINTS.inHand;
  return tints;
}

/** `slide` is a hint: from and to. */
export function marksOf(board: Layout, { finished, step }: Advice, slide?: Uint32Array): Layer {
  const tints = tintsOf(board, finished, step?.cells ?? []);
  const [tile = 0] = step?.cells ?? [];
  const [from = 0, to = 0] = slide ?? [];
  return {
    tints,
    outlines: step && [{ cells: [step.target], tone: "info" }],
    arrows: slide && [{ from, to, tone: "info" }],
    tell: (cell) => [
      tints[cell] === TINTS.finished && say("coaching-cell-finished"),
      tints[cell] === TINTS.inHand && say("coaching-cell-in-hand"),
      cell === step?.target && say("coaching-cell-target", { tile: labelAt(board, tile) }),
    ],
  };
}

export function exchangeMarks(board: Layout, [from = 0, to = 0]: number[], finished: number[] = []): Layer {
  return { tints: tintsOf(board, finished, [from, to]), arrows: [{ from, to, tone: "bad", isTwoWay: true }] };
}

/** The label of the tile that makes each slide. */
export function slidersOf(board: Layout, moves: Uint32Array): string[] {
  const moved = new Map<number, string>();
  return Array.from({ length: moves.length / 2 }, (_, index) => {
    const [from = 0, to = 0] = moves.subarray(2 * index);
    const label = moved.get(from) ?? labelAt(board, from);
    moved.set(to, label);
    return label;
  });
}
