// How tiles look.
import { type Finish, TRAY, tintOf } from "../../board/draw/palette.js";
import type { Box, Pen } from "../../board/draw/pen.js";
import { drawLabel, drawSlab } from "../../board/draw/piece.js";
import type { Drawing, Scene } from "../../board/draw/scene.js";
import { CellKind } from "../../engine/instance.js";
import { hasLabel, kindAt, labelAt } from "../../engine/layout.js";

const GLUED: Finish = { face: "#a9acb6", edge: "#a9acb6" };

const finishAt = ({ board, marks }: Scene, cell: number): Finish =>
  kindAt(board, cell) === CellKind.Glued ? GLUED : tintOf(marks.tints?.[cell]);

export const drawing: Drawing = {
  mostDetailed: 1500,
  colourAt: (scene, cell) => finishAt(scene, cell).face,
  drawPieces(pen, scene, cells) {
    for (const cell of cells) {
      const kind = kindAt(scene.board, cell);
      if (!hasLabel(kind)) continue;
      const face = drawSlab(pen, scene, cell, finishAt(scene, cell));
      if (kind === CellKind.Glued) drawPins(pen, face);
      drawLabel(pen, face, labelAt(scene.board, cell));
    }
  },
};

function drawPins(pen: Pen, { x, y, width }: Box): void {
  const side = 0.09 * width;
  for (const right of [0.08, 0.83]) {
    for (const down of [0.08, 0.83]) {
      pen.fillBox({ x: x + right * width, y: y + down * width, width: side, height: side, radius: side / 2 }, TRAY);
    }
  }
}
