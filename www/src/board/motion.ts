// Pieces on their way: under a finger, or gliding the rest of a move. The core says which cells a move shifts.
import { signal } from "@preact/signals";
import type { Layout, Setup } from "../engine/instance.js";
import { colOf, reversed, rowOf } from "../engine/layout.js";
import { withStarter } from "../engine/stages.js";
import type { Point } from "./camera.js";

/** For each cell of a piece on its way, how far it is from that cell. */
export type Offsets = ReadonlyMap<number, Point>;

const GLIDE_MS = 110;
/** Steps of one change up to which it is animated. */
const MOST_STEPS = 600;

/** The pieces that a finger holds away from their cells. */
export const dragged = signal<Offsets | undefined>(undefined);

let glide: { offsets: Offsets; began: number } | undefined;

/** From each first cell of some pairs to its second, and on by what `further` has for that one. */
function offsetsOf(board: Layout, pairs: Uint32Array, further?: Offsets): Offsets {
  const offsets = new Map<number, Point>();
  for (let index = 0; index < pairs.length; index += 2) {
    const [from = 0, to = 0] = pairs.subarray(index);
    const { x, y } = further?.get(to) ?? { x: 0, y: 0 };
    offsets.set(from, { x: x + colOf(board, to) - colOf(board, from), y: y + rowOf(board, to) - rowOf(board, from) });
  }
  return offsets;
}

const shiftsOf = (setup: Setup, moves: Uint32Array) => withStarter((core) => core.shifts(setup, moves));

/** Where legal moves would take their pieces. */
export const pushedBy = (setup: Setup, moves: Uint32Array): Offsets => offsetsOf(setup.board, shiftsOf(setup, moves));

export const scaled = (offsets: Offsets, share: number): Offsets =>
  new Map([...offsets].map(([cell, { x, y }]) => [cell, { x: x * share, y: y * share }]));

function release(offsets: Offsets | undefined): void {
  const isWanted = offsets && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  glide = isWanted ? { offsets, began: performance.now() } : undefined;
  dragged.value = undefined;
}

/** Lets go of the dragged pieces without a move, so that they glide home. */
export function letGo(): void {
  if (dragged.value) release(dragged.value);
}

/** Moves that the core refuses, such as a swap's, are of single cells that were lifted. */
function wayBack(now: Setup, moves: Uint32Array): Uint32Array {
  try {
    return shiftsOf(now, reversed(moves));
  } catch {
    return reversed(moves);
  }
}

/** Lets what has just moved glide in from where it was last seen. */
export function glideInto(now: Setup, moves: Uint32Array | undefined): void {
  const isAnimated = moves && moves.length <= 2 * MOST_STEPS;
  release(isAnimated ? offsetsOf(now.board, wayBack(now, moves), dragged.peek()) : undefined);
}

/** Where the gliding pieces are now; nothing once they have arrived. */
export function gliding(): Offsets | undefined {
  const left = glide ? 1 - (performance.now() - glide.began) / GLIDE_MS : 0;
  return glide && left > 0 ? scaled(glide.offsets, left ** 2) : undefined;
}
