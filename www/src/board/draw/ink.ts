// Black and white: lines take the place of colours, and little ink is used.
import { hasLabel, kindAt } from "../../engine/layout.js";
import type { Marks } from "../marks.js";
import type { Box, Pen } from "./pen.js";
import type { Scene } from "./scene.js";

export const [BLACK, WHITE] = ["#000000", "#ffffff"];

const inked = (colour: string) => (colour.startsWith(WHITE) ? WHITE : BLACK);

/** Whatever is not white comes out black. */
export const inkPen = (pen: Pen): Pen => ({
  fillBox: (box, colour) => pen.fillBox(box, inked(colour)),
  strokeBox: (box, colour, width) => pen.strokeBox(box, inked(colour), width),
  fillPath: (path, colour) => pen.fillPath(path, inked(colour)),
  strokePath: (path, colour, width, dash) => pen.strokePath(path, inked(colour), width, dash),
  write: (text, { colour, ...rest }) => pen.write(text, { ...rest, colour: inked(colour) }),
  fillImage(box, image, part) {
    pen.fillBox(box, WHITE);
    pen.fillImage(box, image, part, true);
    pen.strokeBox(box, BLACK, box.width / 60);
  },
});

/** Where tiles differ in tint, each tint becomes a letter. */
export function inkMarks({ board, marks }: Scene): Marks {
  const { tints, badges } = marks;
  if (!tints || badges) return marks;
  const used = new Set(Array.from(tints).filter((_, cell) => hasLabel(kindAt(board, cell))));
  return used.size > 1 ? { ...marks, badges: { values: tints, isLettered: true } } : marks;
}

/** Pixels across a line that is `weight` times as wide as a piece's edge. */
export const lineOf = ({ camera }: Scene, weight = 1): number => Math.max(0.5, 0.02 * weight * camera.scale);

/** Fills a box with a colour or, in black and white, draws its edge. */
export function drawPlate(pen: Pen, scene: Scene, box: Box, colour: string): void {
  pen.fillBox(box, scene.marks.monochrome ? WHITE : colour);
  if (scene.marks.monochrome) pen.strokeBox(box, BLACK, lineOf(scene));
}

export type Shading = "rising" | "falling" | "crossed" | "dotted";

/** Lines to a cell. */
const DENSITY = 6;

export function shade(pen: Pen, scene: Scene, { x, y, width, height }: Box, shading: Shading): void {
  const step = scene.camera.scale / DENSITY;
  let path = "";
  if (shading === "dotted") {
    for (let down = step / 4; down < height; down += step / 2)
      path += `M${x + step / 8} ${y + down}h${width - step / 8}`;
  } else {
    for (let along = step / 2; along < width + height; along += step) {
      const [across, down] = [Math.min(along, width), Math.min(along, height)];
      const [top, bottom] = [y + along - across, y + down];
      if (shading !== "falling") path += `M${x + across} ${top}L${x + along - down} ${bottom}`;
      if (shading !== "rising") path += `M${x + width - across} ${top}L${x + width - along + down} ${bottom}`;
    }
  }
  pen.strokePath(path, BLACK, lineOf(scene, 0.5), shading === "dotted" ? step / 4 : undefined);
}
