// A whole board with its overlay, as an SVG or PNG file.
import type { Scene } from "../../board/draw/scene.js";
import { svgFile } from "../../board/draw/svgPen.js";
import type { Marks } from "../../board/marks.js";
import { paintInWorker } from "../../board/painter.js";
import type { Layout } from "../../engine/instance.js";
import { say } from "../../engine/words.js";
import { sizeOf } from "../size.js";

/** Cells up to which each piece is drawn. A larger board is shown from afar, a few pixels to a cell. */
export const MOST_DETAILED = 10_000;

/** Pixels to a cell. */
const SCALE = 80;

/** Pixels of a canvas, along one side and in all, that every browser manages. */
const [LONGEST_SIDE, MOST_PIXELS] = [16_000, 9_000_000];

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

export function pngOf(board: Layout, marks: Marks): Promise<Blob> {
  const scene = sceneOf(board, marks);
  const density = isDetailed(board) ? Math.min(3, roomFor(scene.frame.width, scene.frame.height)) : 1;
  return paintInWorker(scene, { form: "png", density, mostDetailed: MOST_DETAILED });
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
  const elements = isDetailed(board)
    ? await paintInWorker(scene, { form: "svg" })
    : `<image width="${width}" height="${height}" image-rendering="pixelated" xlink:href="${await dataUrlOf(await pngOf(board, marks))}"/>`;
  return svgFile(say("figure-title", { size: sizeOf(board) }), width, height, elements);
}
