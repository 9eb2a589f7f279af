// Puts a scene on a canvas, in as much detail as can be seen.
import type { Layout } from "../../engine/instance.js";
import { hasLabel, isDominoHalf, kindOf } from "../../engine/layout.js";
import { visibleRegion } from "../camera.js";
import { drawAnnotations } from "./annotations.js";
import { drawOverview } from "./overview.js";
import { canvasPen } from "./pen.js";
import { drawPieces, drawTray } from "./pieces.js";
import type { Scene } from "./scene.js";

/** Cells in view up to which each piece is drawn. Dominoes have no labels, and so cost less. */
const MOST_DETAILED = { tiles: 1500, dominoes: 12_000 };

/** Cells in view past which a board that is being panned gets square corners. */
const CROWD = 300;

/** Below the 16.7 million at which iOS draws nothing. */
const MOST_PIXELS = 16_000_000;

/** A domino board has no tiles, so the first piece tells. */
function hasDominoes({ cells }: Layout): boolean {
  const first = cells.find((code) => hasLabel(kindOf(code)) || isDominoHalf(kindOf(code)));
  return first !== undefined && isDominoHalf(kindOf(first));
}

export function paint(canvas: HTMLCanvasElement, scene: Scene, density = devicePixelRatio): void {
  const { frame, board, camera } = scene;
  const ratio = Math.min(density, Math.sqrt(MOST_PIXELS / (frame.width * frame.height)));
  const [width, height] = [Math.round(frame.width * ratio), Math.round(frame.height * ratio)];
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const context = canvas.getContext("2d");
  if (!context || !(camera.scale > 0)) return;
  context.setTransform(ratio, 0, 0, ratio, 0, 0);
  context.clearRect(0, 0, frame.width, frame.height);

  const region = visibleRegion(camera, board, frame);
  const inView = (region.bottom - region.top) * (region.right - region.left);
  const pen = canvasPen(context, inView > CROWD && inView < board.cells.length ? Infinity : undefined);
  drawTray(pen, scene);
  if (inView <= MOST_DETAILED.tiles || (inView <= MOST_DETAILED.dominoes && hasDominoes(board)))
    drawPieces(pen, scene, region);
  else drawOverview(context, scene, region);
  drawAnnotations(pen, scene);
}
