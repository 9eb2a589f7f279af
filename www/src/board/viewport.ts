// The main canvas's size and camera.
import { computed, signal } from "@preact/signals";
import { setup } from "../state/document.js";
import {
  type Camera,
  confine,
  cornerOf,
  type Extent,
  type Frame,
  firstView,
  fit,
  framing,
  type Point,
  SMALL_SCALE,
  zoom,
} from "./camera.js";

export const frame = signal<Frame>({ width: 300, height: 300 });

const rows = computed(() => setup.value.board.rows);
const cols = computed(() => setup.value.board.cols);
const extent = computed(() => ({ rows: rows.value, cols: cols.value }));

/** Where the user has moved the camera. A board of another size starts afresh. */
const chosen = signal<{ camera: Camera; on: Extent } | undefined>(undefined);

function aim(camera: Camera): void {
  chosen.value = { camera, on: extent.value };
}

export const camera = computed(() =>
  chosen.value?.on === extent.value
    ? confine(chosen.value.camera, extent.value, frame.value)
    : firstView(extent.value, frame.value),
);

/** Whether the board is one that needs panning and zooming. */
export const isRoaming = computed(() => {
  const whole = fit(extent.value, frame.value);
  return whole.scale < SMALL_SCALE || camera.value.scale > whole.scale;
});

const panned = (from: Camera, { x, y }: Point): Camera => ({ ...from, x: from.x + x, y: from.y + y });

export const panBy = (shift: Point): void => aim(panned(camera.value, shift));

/** Whether a pan would move the board, along the axis that it mostly goes. */
export function canPan(shift: Point): boolean {
  const axis = Math.abs(shift.x) > Math.abs(shift.y) ? "x" : "y";
  return confine(panned(camera.value, shift), extent.value, frame.value)[axis] !== camera.value[axis];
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
  if (isRoaming.value && cells.length > 0) aim(framing(cells, extent.value, frame.value, 1.5 * SMALL_SCALE));
}

/** Pans just far enough to show a cell; with `closely`, also zooms in until it can be read. */
export function reveal(cell: number, closely = false): void {
  const corner = () => cornerOf(camera.value, extent.value, cell);
  if (closely && camera.value.scale < SMALL_SCALE) zoomBy((1.5 * SMALL_SCALE) / camera.value.scale, corner());
  const { scale } = camera.value;
  const shift = (start: number, room: number) => Math.max(0, scale - start) + Math.min(0, room - 2 * scale - start);
  if (isRoaming.value) panBy({ x: shift(corner().x, frame.value.width), y: shift(corner().y, frame.value.height) });
}
