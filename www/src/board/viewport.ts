// The main canvas's size and camera.
import { computed, effect, signal } from "@preact/signals";
import { setup } from "../state/document.js";
import { type Camera, confine, cornerOf, type Frame, firstView, fit, type Point, SMALL_SCALE, zoom } from "./camera.js";

export const frame = signal<Frame>({ width: 300, height: 300 });

const rows = computed(() => setup.value.board.rows);
const cols = computed(() => setup.value.board.cols);
const extent = computed(() => ({ rows: rows.value, cols: cols.value }));

/** Where the user has moved the camera; a board of another size starts afresh. */
const chosen = signal<Camera | undefined>(undefined);
effect(() => {
  if (extent.value) chosen.value = undefined;
});

export const camera = computed(() =>
  chosen.value ? confine(chosen.value, extent.value, frame.value) : firstView(extent.value, frame.value),
);

/** Whether the board is one that needs panning and zooming. */
export const isRoaming = computed(() => {
  const whole = fit(extent.value, frame.value);
  return whole.scale < SMALL_SCALE || camera.value.scale > whole.scale;
});

export function panBy(x: number, y: number): void {
  chosen.value = { ...camera.value, x: camera.value.x + x, y: camera.value.y + y };
}

export function zoomBy(factor: number, about: Point = { x: frame.value.width / 2, y: frame.value.height / 2 }): void {
  chosen.value = zoom(camera.value, factor, about, extent.value, frame.value);
}

export function showWhole(): void {
  chosen.value = fit(extent.value, frame.value);
}

/** Pans just far enough to show a cell; with `closely`, also zooms in until it can be read. */
export function reveal(cell: number, closely = false): void {
  const corner = () => cornerOf(camera.value, extent.value, cell);
  if (closely && camera.value.scale < SMALL_SCALE) zoomBy((1.5 * SMALL_SCALE) / camera.value.scale, corner());
  const { scale } = camera.value;
  const shift = (start: number, room: number) => Math.max(0, scale - start) + Math.min(0, room - 2 * scale - start);
  if (isRoaming.value) panBy(shift(corner().x, frame.value.width), shift(corner().y, frame.value.height));
}
