// A board from far away: one pixel for each cell in view, or for each pixel of the screen if that is fewer.
import { CellKind } from "../../engine/instance.js";
import { kindAt, kindOf, rankOf } from "../../engine/layout.js";
import type { Region } from "../camera.js";
import { CHECKER, FREE, finishAt, isDark, TINT_COUNT, TRAY, WELL } from "./palette.js";
import type { Scene } from "./scene.js";

const OPAQUE = 0xff000000;
const NO_TINTS = new Int32Array();

/** `#rrggbb` as the bytes of a pixel. */
function pixelOf(colour: string): number {
  const rgb = Number.parseInt(colour.slice(1), 16);
  return ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16);
}

function colourAt({ board, marks }: Scene, cell: number): string {
  const kind = kindAt(board, cell);
  if (kind === CellKind.Wall) return TRAY;
  if (kind === CellKind.Empty) return WELL;
  if (kind !== CellKind.Free) return finishAt(board, cell, marks).face;
  if (!marks.checkerboard) return FREE;
  return isDark(board, cell) ? CHECKER.dark : CHECKER.light;
}

/**
 * Fills a row of pixels from every `stride`th cell. Higher numbers are darker, so order shows as a gradient and a
 * shuffle as noise. `known` keeps a pixel for each kind, tint and colour of square, which is all that `colourAt` reads.
 */
function fillRow(pixels: Int32Array, scene: Scene, row: number, left: number, stride: number, known: Int32Array): void {
  const { cells, cols } = scene.board;
  const tints = scene.marks.tints ?? NO_TINTS;
  const darkening = 96 / cells.length;
  for (let index = 0; index < pixels.length; index++) {
    const col = left + ((index * stride) | 0);
    const cell = row * cols + col;
    const code = cells[cell] ?? 0;
    const tint = cell < tints.length ? (tints[cell] ?? -1) : -1;
    const look = (tint < 0 ? 0 : 32 + 32 * (tint % TINT_COUNT)) + 2 * kindOf(code) + ((row + col) & 1);
    known[look] ||= pixelOf(colourAt(scene, cell));
    const face = known[look] ?? 0;
    const light = 256 - Math.min(96, (rankOf(code) * darkening) | 0);
    const redAndBlue = Math.imul(face & 0xff00ff, light) >>> 8;
    const green = ((face & 0xff00) * light) >>> 8;
    pixels[index] = OPAQUE | (redAndBlue & 0xff00ff) | (green & 0xff00);
  }
}

let scratch: HTMLCanvasElement | undefined;

export function drawOverview(context: CanvasRenderingContext2D, scene: Scene, region: Region): void {
  const { x, y, scale } = scene.camera;
  const [cols, rows] = [region.right - region.left, region.bottom - region.top];
  const [width, height] = [Math.ceil(cols * Math.min(1, scale)), Math.ceil(rows * Math.min(1, scale))];
  if (width <= 0 || height <= 0) return;

  const image = new ImageData(width, height);
  const pixels = new Int32Array(image.data.buffer);
  const known = new Int32Array(32 * (TINT_COUNT + 1));
  for (let line = 0; line < height; line++) {
    const row = region.top + Math.floor((line * rows) / height);
    fillRow(pixels.subarray(line * width, (line + 1) * width), scene, row, region.left, cols / width, known);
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
