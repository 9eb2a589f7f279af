// Pieces on their way: under a finger, or gliding the rest of a move.
import { effect, signal } from "@preact/signals";
import type { Layout } from "../engine/instance.js";
import { colOf, hasLabel, kindAt, rowOf } from "../engine/layout.js";
import { lastChange } from "../state/document.js";
import { shown } from "../state/editor.js";
import type { Point } from "./camera.js";

export type Offsets = ReadonlyMap<number, Point>;

const GLIDE_MS = 110;
const MOST_MOVES = 600;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The pieces that a finger holds away from their cells. */
export const dragged = signal<Offsets | undefined>(undefined);

let glide: { offsets: Offsets; began: number } | undefined;

/** The cells that a move's piece covers before it (the last is `to`, which it covers only after). */
function track(board: Layout, from: number, to: number): { cells: number[]; step: Point } {
  const [x, y] = [colOf(board, to) - colOf(board, from), rowOf(board, to) - rowOf(board, from)];
  const isTile = hasLabel(kindAt(board, from)) || hasLabel(kindAt(board, to));
  if (isTile) return { cells: [from, to], step: { x, y } };
  return { cells: [from, (from + to) / 2, to], step: { x: x / 2, y: y / 2 } };
}

function pairs(moves: Uint32Array): [number, number][] {
  return Array.from({ length: moves.length / 2 }, (_, index) => [moves[2 * index] ?? 0, moves[2 * index + 1] ?? 0]);
}

/** The pieces of moves not yet made, pushed a share of the way. */
export function pushedBy(board: Layout, moves: Uint32Array, share: number): Offsets {
  const offsets = new Map<number, Point>();
  for (const [from, to] of pairs(moves)) {
    const { cells, step } = track(board, from, to);
    for (const cell of cells.slice(0, -1)) offsets.set(cell, { x: step.x * share, y: step.y * share });
  }
  return offsets;
}

/** The pieces of moves just made, back where they were last seen. */
function arrivals(board: Layout, moves: Uint32Array, seen: Offsets | undefined): Offsets {
  const offsets = new Map<number, Point>();
  for (const [from, to] of pairs(moves)) {
    const { cells, step } = track(board, from, to);
    const { x, y } = seen?.get(from) ?? { x: 0, y: 0 };
    for (const cell of cells.slice(1)) offsets.set(cell, { x: x - step.x, y: y - step.y });
  }
  return offsets;
}

function startGlide(offsets: Offsets | undefined): void {
  glide = offsets && !reducedMotion.matches ? { offsets, began: performance.now() } : undefined;
}

/** Lets go of the dragged pieces without a move, so that they glide home. */
export function letGo(): void {
  if (dragged.value) startGlide(dragged.value);
  dragged.value = undefined;
}

effect(() => {
  const { moves } = lastChange.value;
  startGlide(moves && moves.length <= 2 * MOST_MOVES ? arrivals(shown.peek().board, moves, dragged.peek()) : undefined);
  dragged.value = undefined;
});

/** Where the gliding pieces are now; nothing once they have arrived. */
export function gliding(): Offsets | undefined {
  const left = glide ? 1 - (performance.now() - glide.began) / GLIDE_MS : 0;
  if (!glide || left <= 0) return undefined;
  return new Map([...glide.offsets].map(([cell, { x, y }]) => [cell, { x: x * left ** 2, y: y * left ** 2 }]));
}
