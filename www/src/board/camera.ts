// Where the board lies on the screen. Board coordinates count cells; screen coordinates, CSS pixels.
import type { Layout } from "../engine/instance.js";

export interface Point {
  x: number;
  y: number;
}

export interface Frame {
  width: number;
  height: number;
}

export const distance = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

/** The board's top left corner on the screen, and the pixels to a cell. */
export interface Camera extends Point {
  scale: number;
}

export type Extent = Pick<Layout, "rows" | "cols">;

/** In cells: room for the tray's rim. */
const MARGIN = 0.2;
const LARGEST_SCALE = 150;
/** Pixels to a cell below which a finger cannot hit one. */
export const SMALL_SCALE = 26;
/** Pixels to a cell below which a drag is more likely meant to pan than to handle one piece. */
export const TINY_SCALE = 12;

/** The whole board, centred. */
export function fit({ rows, cols }: Extent, frame: Frame): Camera {
  const scale = Math.min(
    (frame.width - 4) / (cols + 2 * MARGIN),
    (frame.height - 4) / (rows + 2 * MARGIN),
    LARGEST_SCALE,
  );
  return { scale, x: (frame.width - cols * scale) / 2, y: (frame.height - rows * scale) / 2 };
}

/** The frame that the whole board fills: its height over its width, and the most height that it can use. */
export const shapeOf = ({ rows, cols }: Extent) => ({
  aspect: (rows + 2 * MARGIN) / (cols + 2 * MARGIN),
  tallest: (rows + 2 * MARGIN) * LARGEST_SCALE,
});

/** The whole board, unless that would make it a hairline: then its first stretch. */
export function firstView(board: Extent, frame: Frame): Camera {
  const whole = fit(board, frame);
  const across = Math.min(board.rows, board.cols);
  if (whole.scale * across >= 40) return whole;
  const scale = Math.min(44, Math.min(frame.width, frame.height) / (across + 2));
  return confine({ scale, x: Infinity, y: Infinity }, board, frame);
}

export function zoom(camera: Camera, factor: number, about: Point, board: Extent, frame: Frame): Camera {
  const scale = Math.max(fit(board, frame).scale, Math.min(LARGEST_SCALE, camera.scale * factor));
  const ratio = scale / camera.scale;
  return { scale, x: about.x + (camera.x - about.x) * ratio, y: about.y + (camera.y - about.y) * ratio };
}

/** Keeps the board in view: centred along an axis on which it fits, and otherwise covering it. */
export function confine(camera: Camera, board: Extent, frame: Frame): Camera {
  const whole = fit(board, frame);
  if (camera.scale <= whole.scale) return whole;
  const margin = Math.max(24, camera.scale * MARGIN);
  const along = (start: number, cells: number, room: number) => {
    const slack = room - cells * camera.scale;
    return slack >= 2 * margin ? slack / 2 : Math.min(margin, Math.max(slack - margin, start));
  };
  return { ...camera, x: along(camera.x, board.cols, frame.width), y: along(camera.y, board.rows, frame.height) };
}

/** The closest view, up to `closest` pixels to a cell, that has these cells in its middle with room around them. */
export function framing(cells: Iterable<number>, board: Extent, frame: Frame, closest: number): Camera {
  let [left, top, right, bottom] = [board.cols, board.rows, 0, 0];
  for (const cell of cells) {
    const [x, y] = [cell % board.cols, Math.floor(cell / board.cols)];
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  const scale = Math.min(closest, frame.width / (right - left + 4), frame.height / (bottom - top + 4));
  return { scale, x: (frame.width - (left + right) * scale) / 2, y: (frame.height - (top + bottom) * scale) / 2 };
}

export const toBoard = (camera: Camera, { x, y }: Point): Point => ({
  x: (x - camera.x) / camera.scale,
  y: (y - camera.y) / camera.scale,
});

export function cellAt({ rows, cols }: Extent, { x, y }: Point): number | undefined {
  return x >= 0 && y >= 0 && x < cols && y < rows ? Math.floor(y) * cols + Math.floor(x) : undefined;
}

export const centreOf = ({ cols }: Extent, cell: number): Point => ({
  x: (cell % cols) + 0.5,
  y: Math.floor(cell / cols) + 0.5,
});

/** A cell's top left corner on the screen. */
export const cornerOf = (camera: Camera, { cols }: Extent, cell: number): Point => ({
  x: camera.x + (cell % cols) * camera.scale,
  y: camera.y + Math.floor(cell / cols) * camera.scale,
});

/** The rows and columns on the screen, ends excluded. */
export interface Region {
  top: number;
  bottom: number;
  left: number;
  right: number;
}

export function visibleRegion(camera: Camera, { rows, cols }: Extent, frame: Frame): Region {
  const first = toBoard(camera, { x: 0, y: 0 });
  const last = toBoard(camera, { x: frame.width, y: frame.height });
  return {
    top: Math.max(0, Math.floor(first.y) - 1),
    left: Math.max(0, Math.floor(first.x) - 1),
    bottom: Math.min(rows, Math.ceil(last.y) + 1),
    right: Math.min(cols, Math.ceil(last.x) + 1),
  };
}
