// The tray and what stands in it, close enough to read.
import { CellKind } from "../../engine/instance.js";
import { hasLabel, kindAt, labelAt } from "../../engine/layout.js";
import type { Region } from "../camera.js";
import { CHECKER, FREE, finishAt, INK, isDark, TRAY, WELL } from "./palette.js";
import type { Box, Pen } from "./pen.js";
import { boxOf, type Scene } from "./scene.js";

const GAP = 0.03;
const SMALLEST_TEXT = 6.5;
const LONGEST_LABEL = 12;

export function drawTray(pen: Pen, { board, camera: { x, y, scale }, frame }: Scene): void {
  const rim = Math.max(2, 0.12 * scale);
  // Cut to the screen, since a canvas loses precision on a rectangle millions of pixels long.
  const [left, top] = [Math.max(x - rim, -50), Math.max(y - rim, -50)];
  const right = Math.min(x + board.cols * scale + rim, frame.width + 50);
  const bottom = Math.min(y + board.rows * scale + rim, frame.height + 50);
  pen.fillBox({ x: left, y: top, width: right - left, height: bottom - top, radius: 1.7 * rim }, TRAY);
}

export function drawPieces(pen: Pen, scene: Scene, region: Region): void {
  const cells: number[] = [];
  for (let row = region.top; row < region.bottom; row++) {
    for (let col = region.left; col < region.right; col++) cells.push(row * scene.board.cols + col);
  }
  const isMoving = (cell: number) => scene.offsets?.has(cell);
  for (const cell of cells) drawFloor(pen, scene, cell);
  for (const cell of cells) if (!isMoving(cell)) drawPiece(pen, scene, cell);
  for (const cell of scene.offsets?.keys() ?? []) drawPiece(pen, scene, cell);
}

function drawFloor(pen: Pen, scene: Scene, cell: number): void {
  const kind = kindAt(scene.board, cell);
  if (kind === CellKind.Wall || kind === CellKind.Glued) return;
  const checker = scene.marks.checkerboard && (isDark(scene.board, cell) ? CHECKER.dark : CHECKER.light);
  if (checker) pen.fillBox({ ...boxOf(scene, cell, 0), radius: 0 }, checker);
  else if (kind === CellKind.Free) pen.fillBox(boxOf(scene, cell, GAP), FREE);
  else if (kind === CellKind.Empty || scene.offsets?.has(cell)) pen.fillBox(boxOf(scene, cell, GAP), WELL);
  // A ring tells an empty cell from a wall, and from a dark square.
  if (kind === CellKind.Empty) {
    const ring = boxOf(scene, cell, 0.38);
    pen.strokeBox({ ...ring, radius: ring.width / 2 }, FREE, Math.max(1, 0.022 * scene.camera.scale));
  }
}

function drawPiece(pen: Pen, scene: Scene, cell: number): void {
  const { board, marks, camera } = scene;
  const kind = kindAt(board, cell);
  const box = boxOf(scene, cell, marks.checkerboard ? 0.14 : GAP, scene.offsets?.get(cell));
  if (kind === CellKind.LeftHalf) box.width += camera.scale;
  else if (kind === CellKind.TopHalf) box.height += camera.scale;
  else if (!hasLabel(kind)) return;

  const { face, edge } = finishAt(board, cell, marks);
  const lip = kind === CellKind.Glued || camera.scale < 24 ? 0 : 0.05 * camera.scale;
  if (lip) pen.fillBox(box, edge);
  const top = { ...box, height: box.height - lip };
  pen.fillBox(top, face);
  if (kind === CellKind.Glued) drawPins(pen, top);
  if (hasLabel(kind)) drawLabel(pen, top, labelAt(board, cell));
  else if (lip) drawCrease(pen, top, edge);

  const badge = camera.scale >= 40 && marks.badge?.(cell);
  if (badge) {
    const size = Math.max(9, 0.15 * box.height);
    // At the foot, since arrows come from above.
    const [x, y] = [top.x + size * (0.55 + 0.3 * badge.length), top.y + top.height - 0.8 * size];
    pen.write(badge, { x, y, size, colour: `${INK}b8` });
  }
}

function drawLabel(pen: Pen, { x, y, width, height }: Box, label: string): void {
  const letters = Array.from(label.slice(0, 2 * LONGEST_LABEL + 1));
  const text = letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : label;
  // Measuring each label would be slow, so wide scripts are guessed at.
  let ems = 0;
  for (const letter of text) ems += letter > "\u2e7f" ? 1.1 : letter > "9" ? 0.74 : 0.64;
  const size = Math.min(width < 40 ? 0.52 : 0.42, 0.86 / ems) * width;
  if (size >= SMALLEST_TEXT) pen.write(text, { x: x + width / 2, y: y + height / 2, size, colour: INK });
}

function drawPins(pen: Pen, { x, y, width }: Box): void {
  const side = 0.09 * width;
  for (const right of [0.08, 0.83]) {
    for (const down of [0.08, 0.83]) {
      pen.fillBox({ x: x + right * width, y: y + down * width, width: side, height: side, radius: side / 2 }, TRAY);
    }
  }
}

function drawCrease(pen: Pen, { x, y, width, height }: Box, colour: string): void {
  const short = Math.min(width, height);
  const [across, along] = [0.6 * short, Math.max(1, 0.03 * short)];
  const size = width > height ? { width: along, height: across } : { width: across, height: along };
  pen.fillBox({ x: x + (width - size.width) / 2, y: y + (height - size.height) / 2, ...size, radius: 0 }, colour);
}
