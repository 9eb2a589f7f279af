// The main canvas's size and camera.

import { batch, computed, signal } from "@preact/signals";
import { isGraph } from "../engine/layout.js";
import { setup } from "../state/document.js";
import { isBuilding } from "../state/editor.js";
import {
  type Camera,
  confine,
  cornerOf,
  type Frame,
  firstView,
  fit,
  framing,
  SMALL_SCALE,
  toScreen,
  zoom,
} from "./camera.js";
import { type Extent, extentOf, type Point } from "./geometry.js";

export const frame = signal<Frame>({ width: 300, height: 300 });

/** Cells of bare ground round a graph that is being built, and the least that its canvas spans. */
const [ROOM, LEAST_SPAN] = [1.2, 9];

export const isDrawingGraph = computed(() => isBuilding.value && isGraph(setup.value.board));

const measured = computed(() => extentOf(setup.value.board));
const width = computed(() => measured.value.width);
const height = computed(() => measured.value.height);
const margin = computed(() =>
  isDrawingGraph.value ? Math.max(ROOM, (LEAST_SPAN - Math.max(width.value, height.value)) / 2) : measured.value.margin,
);
export const extent = computed((): Extent => ({ width: width.value, height: height.value, margin: margin.value }));

/** Where the user has moved the camera, or where an edit has left it `pinned`. A board of another size starts afresh. */
const chosen = signal<{ camera: Camera; on: Extent; pinned?: { width: number; isRoaming: boolean } } | undefined>(
  undefined,
);

const current = computed(() => (chosen.value?.on === extent.value ? chosen.value : undefined));
const pinned = computed(() => (current.value?.pinned?.width === frame.value.width ? current.value.pinned : undefined));

function aim(camera: Camera): void {
  chosen.value = { camera, on: extent.value };
}

export const camera = computed(() => {
  if (!current.value) return firstView(extent.value, frame.value);
  return pinned.value ? current.value.camera : confine(current.value.camera, extent.value, frame.value);
});

/** Whether the board is one that needs panning and zooming. */
export const isRoaming = computed(() => {
  const whole = fit(extent.value, frame.value);
  return pinned.value?.isRoaming ?? (whole.scale < SMALL_SCALE || camera.value.scale > whole.scale);
});

export function isInView(point: Point): boolean {
  const { x, y } = toScreen(camera.value, point);
  return x >= 0 && y >= 0 && x <= frame.value.width && y <= frame.value.height;
}

/** Makes a change that gives a drawing another corner, and keeps all else where it is on the screen. */
export function keepStill(corner: Point, change: () => void): void {
  const [before, was] = [camera.value, setup.value];
  const pinned = { width: frame.value.width, isRoaming: isRoaming.value };
  batch(() => {
    change();
    if (setup.value !== was)
      chosen.value = { camera: { ...before, ...toScreen(before, corner) }, on: extent.value, pinned };
  });
}

/** Lets go of a view that was kept still, once the drawing has come up to its edge. */
export function makeRoom(): void {
  const { x, y, scale } = camera.value;
  const [right, below] = [frame.value.width - x - width.value * scale, frame.value.height - y - height.value * scale];
  if (pinned.value?.isRoaming === false && Math.min(x, y, right, below) < scale / 4) chosen.value = undefined;
}

const panned = (from: Camera, { x, y }: Point): Camera => ({ ...from, x: from.x + x, y: from.y + y });

export function panBy(shift: Point): void {
  if (isRoaming.value) aim(panned(camera.value, shift));
}

/** Whether a pan would move the board, along the axis that it mostly goes. */
export function canPan(shift: Point): boolean {
  const axis = Math.abs(shift.x) > Math.abs(shift.y) ? "x" : "y";
  return (
    isRoaming.value && confine(panned(camera.value, shift), extent.value, frame.value)[axis] !== camera.value[axis]
  );
}

export function zoomBy(factor: number, about: Point = { x: frame.value.width / 2, y: frame.value.height / 2 }): void {
  aim(zoom(camera.value, factor, about, extent.value, frame.value));
}

/** Zooms an earlier view, and brings what was at `from` to `to`. */
export function pinch(earlier: Camera, factor: number, from: Point, to: Point): void {
  aim(panned(zoom(earlier, factor, from, extent.value, frame.value), { x: to.x - from.x, y: to.y - from.y }));
}

export const showWhole = (): void => aim(fit(extent.value, frame.value));

/** On a large board, shows all of these cells, as closely as that allows. */
export function showCells(...lists: Iterable<number>[]): void {
  const cells = lists.flatMap((list) => [...list]);
  if (isRoaming.value && cells.length > 0) aim(framing(cells, setup.value.board, frame.value, 1.5 * SMALL_SCALE));
}

/** Pans just far enough to show a cell; with `closely`, also zooms in until it can be read. */
export function reveal(cell: number, closely = false): void {
  const corner = () => cornerOf(camera.value, setup.value.board, cell);
  if (closely && camera.value.scale < SMALL_SCALE) zoomBy((1.5 * SMALL_SCALE) / camera.value.scale, corner());
  const { scale } = camera.value;
  const shift = (start: number, room: number) => Math.max(0, scale - start) + Math.min(0, room - 2 * scale - start);
  panBy({ x: shift(corner().x, frame.value.width), y: shift(corner().y, frame.value.height) });
}
