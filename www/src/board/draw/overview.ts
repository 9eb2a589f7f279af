// A board from far away: one pixel for each cell in view, or for each pixel of the screen if that is fewer.
import { CellKind } from "../../engine/instance.js";
import { kindOf, rankOf } from "../../engine/layout.js";
import type { Region } from "../camera.js";
import { CHECKER, FREE, finishAt, isDark, TRAY, WELL } from "./palette.js";
import type { Scene } from "./scene.js";

const pixels = new Map<string, number>();

/** `#rrggbb` as the bytes of an opaque pixel. */
function pixelOf(colour: string): number {
  let pixel = pixels.get(colour);
  if (pixel === undefined) {
    const rgb = Number.parseInt(colour.slice(1), 16);
    pixel = 0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
    pixels.set(colour, pixel);
  }
  return pixel;
}

function shaded(pixel: number, light: number): number {
  return 0xff000000 | ((((pixel & 0xff00ff) * light) >>> 8) & 0xff00ff) | ((((pixel & 0xff00) * light) >>> 8) & 0xff00);
}

/** Higher numbers are darker, so order shows as a gradient and a shuffle as noise. */
function colourer({ board, marks }: Scene): (cell: number) => number {
  const [wall, well, free] = [pixelOf(TRAY), pixelOf(WELL), pixelOf(FREE)];
  const darkening = 96 / board.cells.length;
  let [lastTint, lastFace] = [Number.NaN, 0];
  return (cell) => {
    const code = board.cells[cell] ?? 0;
    const kind = kindOf(code);
    if (kind === CellKind.Wall) return wall;
    if (kind === CellKind.Empty) return well;
    if (kind === CellKind.Free) {
      return marks.checkerboard ? pixelOf(isDark(board, cell) ? CHECKER.dark : CHECKER.light) : free;
    }
    if (kind !== CellKind.Tile) return pixelOf(finishAt(board, cell, marks).face);
    const tint = marks.tints?.[cell] ?? -1;
    if (tint !== lastTint) [lastTint, lastFace] = [tint, pixelOf(finishAt(board, cell, marks).face)];
    return shaded(lastFace, 256 - Math.min(96, (rankOf(code) * darkening) | 0));
  };
}

let scratch: HTMLCanvasElement | undefined;

export function drawOverview(context: CanvasRenderingContext2D, scene: Scene, region: Region): void {
  const { x, y, scale } = scene.camera;
  const [cols, rows] = [region.right - region.left, region.bottom - region.top];
  const [width, height] = [Math.ceil(cols * Math.min(1, scale)), Math.ceil(rows * Math.min(1, scale))];
  if (width <= 0 || height <= 0) return;

  const image = new ImageData(width, height);
  const canvas = new Uint32Array(image.data.buffer);
  const colourOf = colourer(scene);
  const stride = cols / width;
  for (let row = 0, pixel = 0; row < height; row++) {
    const first = (region.top + Math.floor((row * rows) / height)) * scene.board.cols + region.left;
    for (let col = 0; col < width; col++) canvas[pixel++] = colourOf(first + ((col * stride) | 0));
  }

  scratch = Object.assign(scratch ?? document.createElement("canvas"), { width, height });
  scratch.getContext("2d")?.putImageData(image, 0, 0);
  const [left, top] = [x + region.left * scale, y + region.top * scale];
  context.imageSmoothingEnabled = false;
  context.drawImage(scratch, left, top, cols * scale, Math.max(1, rows * scale));

  if (scale < 6) return;
  context.fillStyle = `${TRAY}90`;
  for (let col = 1; col < cols; col++) context.fillRect(left + col * scale - 0.5, top, 1, rows * scale);
  for (let row = 1; row < rows; row++) context.fillRect(left, top + row * scale - 0.5, cols * scale, 1);
}
