// How dominoes look.
import { type Finish, isDark, PLAIN, tintOf } from "../../board/draw/palette.js";
import type { Box, Pen } from "../../board/draw/pen.js";
import { drawSlab, SMALLEST_RELIEF } from "../../board/draw/piece.js";
import type { Drawing, Scene } from "../../board/draw/scene.js";
import { CellKind, type Layout } from "../../engine/instance.js";
import { kindAt } from "../../engine/layout.js";

declare module "../../board/marks.js" {
  interface Marks {
    /** Colours dominoes four ways, not only as flat or upright. */
    directions?: boolean;
  }
}

/** By direction and by the checkerboard: the four kinds that show an Aztec diamond's frozen corners. */
const FINISHES: Finish[] = [
  { face: "#8fbcf0", edge: "#5588c4" },
  { face: "#f7cd74", edge: "#c99a38", shading: "rising" },
  { face: "#97d6a0", edge: "#58a164", shading: "falling" },
  { face: "#f5a3a0", edge: "#cc6b68", shading: "dotted" },
];

const isUpright = (kind: CellKind) => kind === CellKind.TopHalf || kind === CellKind.BottomHalf;

/** Which of those four the domino on a cell is. */
export function directionAt(board: Layout, cell: number): number {
  const kind = kindAt(board, cell);
  const isFirstHalf = kind === CellKind.TopHalf || kind === CellKind.LeftHalf;
  return (isUpright(kind) ? 2 : 0) + (isDark(board, cell) === isFirstHalf ? 1 : 0);
}

function finishAt({ board, marks }: Scene, cell: number): Finish {
  // A slide changes a domino's direction, so by default its colour keeps to what lasts.
  if (!marks.directions) return tintOf(isUpright(kindAt(board, cell)) ? 1 : 0);
  return FINISHES[directionAt(board, cell)] ?? PLAIN;
}

export const drawing: Drawing = {
  mostDetailed: 12_000,
  colourAt: (scene, cell) => finishAt(scene, cell).face,
  drawPieces(pen, scene, cells) {
    for (const cell of cells) {
      const kind = kindAt(scene.board, cell);
      if (kind !== CellKind.LeftHalf && kind !== CellKind.TopHalf) continue;
      const finish = finishAt(scene, cell);
      const face = drawSlab(
        pen,
        scene,
        cell,
        finish,
        kind === CellKind.TopHalf ? { rows: 2, cols: 1 } : { rows: 1, cols: 2 },
      );
      if (scene.camera.scale >= SMALLEST_RELIEF) drawCrease(pen, face, finish.edge);
    }
  },
};

function drawCrease(pen: Pen, { x, y, width, height }: Box, colour: string): void {
  const short = Math.min(width, height);
  const [across, along] = [0.6 * short, Math.max(1, 0.03 * short)];
  const size = width > height ? { width: along, height: across } : { width: across, height: along };
  pen.fillBox({ x: x + (width - size.width) / 2, y: y + (height - size.height) / 2, ...size, radius: 0 }, colour);
}
