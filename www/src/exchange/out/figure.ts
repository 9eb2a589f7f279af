// A whole board with its overlay, as an SVG or PNG file.
import { drawAnnotations } from "../../board/draw/annotations.js";
import { paint } from "../../board/draw/paint.js";
import { canvasPen, type Pen } from "../../board/draw/pen.js";
import { drawPieces, drawTray } from "../../board/draw/pieces.js";
import type { Scene } from "../../board/draw/scene.js";
import type { Marks } from "../../board/marks.js";
import type { Layout } from "../../engine/instance.js";
import { svgFile, svgPen } from "./svgPen.js";

/** Cells up to which each piece is drawn. A larger board is shown from afar, a few pixels to a cell. */
export const MOST_DETAILED = 10_000;

/** Pixels to a cell. */
const SCALE = 80;

/** Pixels of a canvas, along one side and in all, that every browser manages. */
const [LONGEST_SIDE, MOST_PIXELS] = [16_000, 9_000_000];

/** Strokes made without a pause. */
const BATCH = 500;

export const isDetailed = (board: Layout): boolean => board.cells.length <= MOST_DETAILED;

/** How far a picture may be enlarged, or must be shrunk, to fit a canvas. */
const roomFor = (width: number, height: number) =>
  Math.min(LONGEST_SIDE / Math.max(width, height), Math.sqrt(MOST_PIXELS / (width * height)));

function sceneOf(board: Layout, marks: Marks): Scene {
  const room = roomFor(board.cols + 2, board.rows + 2);
  const scale = isDetailed(board) ? SCALE : Math.min(4, room < 1 ? room : Math.floor(room));
  // The tray's rim, and around it the room into which arrows bow.
  const margin = Math.ceil(Math.max(2, (marks.arrows?.length ? 0.65 : 0.12) * scale));
  const side = (cells: number) => Math.ceil(cells * scale) + 2 * margin;
  const frame = { width: side(board.cols), height: side(board.rows) };
  return { board, marks, frame, camera: { x: margin, y: margin, scale } };
}

/** Notes the strokes first and makes them a batch at a time, so that the page can breathe in between. */
async function drawInDetail(pen: Pen, scene: Scene, afterBatch?: () => void): Promise<void> {
  const strokes: (() => void)[] = [];
  const notingPen: Pen = {
    fillBox: (...stroke) => strokes.push(() => pen.fillBox(...stroke)),
    strokeBox: (...stroke) => strokes.push(() => pen.strokeBox(...stroke)),
    strokePath: (...stroke) => strokes.push(() => pen.strokePath(...stroke)),
    write: (...stroke) => strokes.push(() => pen.write(...stroke)),
  };
  drawTray(notingPen, scene);
  drawPieces(notingPen, scene, { top: 0, left: 0, bottom: scene.board.rows, right: scene.board.cols });
  drawAnnotations(notingPen, scene);
  for (let first = 0; first < strokes.length; first += BATCH) {
    if (first > 0) await new Promise((resolve) => setTimeout(resolve));
    for (const stroke of strokes.slice(first, first + BATCH)) stroke();
    afterBatch?.();
  }
}

export async function pngOf(board: Layout, marks: Marks): Promise<Blob> {
  await document.fonts.ready;
  const scene = sceneOf(board, marks);
  const { width, height } = scene.frame;
  const canvas = document.createElement("canvas");
  if (isDetailed(board)) {
    const density = Math.min(3, roomFor(width, height));
    Object.assign(canvas, { width: Math.ceil(width * density), height: Math.ceil(height * density) });
    const context = canvas.getContext("2d", { willReadFrequently: true });
    context?.scale(density, density);
    // A canvas puts its work off until it is read, and would then do it all at once.
    if (context) await drawInDetail(canvasPen(context), scene, () => context.getImageData(0, 0, 1, 1));
  } else paint(canvas, scene, 1);
  const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!blob) throw new Error("The browser has too little memory for this picture.");
  return blob;
}

const dataUrlOf = (blob: Blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

export async function svgOf(board: Layout, marks: Marks): Promise<Blob> {
  const scene = sceneOf(board, marks);
  const { width, height } = scene.frame;
  const elements: string[] = [];
  if (isDetailed(board)) await drawInDetail(svgPen(elements), scene);
  else {
    const picture = await dataUrlOf(await pngOf(board, marks));
    elements.push(`<image width="${width}" height="${height}" image-rendering="pixelated" xlink:href="${picture}"/>`);
  }
  return svgFile(`A ${board.rows} × ${board.cols} sliding puzzle`, width, height, elements);
}
