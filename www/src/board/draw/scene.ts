// Everything that one picture of a board shows.
import type { Layout } from "../../engine/instance.js";
import { type Camera, cornerOf, type Frame, type Point } from "../camera.js";
import type { Marks } from "../marks.js";
import type { Box } from "./pen.js";

export interface Scene {
  board: Layout;
  camera: Camera;
  frame: Frame;
  marks: Marks;
  /** Pieces on their way: how far each is from its cell, in cells. */
  offsets?: ReadonlyMap<number, Point>;
}

/** A piece's place on the screen, less `inset` cells on every side. */
export function boxOf({ board, camera }: Scene, cell: number, inset: number, offset?: Point): Box {
  const { x, y } = cornerOf(camera, board, cell);
  const { scale } = camera;
  const side = (1 - 2 * inset) * scale;
  return {
    x: x + (inset + (offset?.x ?? 0)) * scale,
    y: y + (inset + (offset?.y ?? 0)) * scale,
    width: side,
    height: side,
    radius: Math.min(0.12 * scale, side / 2),
  };
}
