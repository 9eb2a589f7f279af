// Tiles on the board: their tools, and their words for screen readers.
import { cellAt } from "../../board/camera.js";
import type { Begin } from "../../board/input/gestures.js";
import { slide } from "../../board/input/slide.js";
import { stroke, toggling } from "../../board/input/stroke.js";
import type { BoardKind } from "../../board/kind.js";
import { labelling } from "../../board/labelling.js";
import { dragged, letGo } from "../../board/motion.js";
import { CellKind } from "../../engine/instance.js";
import { hasLabel, kindAt, labelAt } from "../../engine/layout.js";
import { edit } from "../../state/actions.js";
import { held } from "../../state/editor.js";
import { drawing } from "./paint.js";

/** Two cells, chosen by two clicks or by one drag. */
const swap: Begin = ({ board, cell, at }) => {
  const first = held.value;
  const swapWith = (other: number | undefined) => {
    const lifted = held.value;
    held.value = undefined;
    if (lifted !== undefined && other !== undefined && other !== lifted) edit({ swap: [[lifted, other]] });
  };
  if (first !== undefined) return { release: () => swapWith(cell) };
  if (kindAt(board, cell) === CellKind.Wall) return undefined;
  return {
    start() {
      held.value = cell;
    },
    move(path) {
      const { x, y } = path.at(-1) ?? at;
      if (held.value === cell) dragged.value = new Map([[cell, { x: x - at.x, y: y - at.y }]]);
    },
    release(point) {
      if (cellAt(board, point) !== cell) swapWith(cellAt(board, point));
    },
    end: letGo,
  };
};

/** Adds tiles; a click on one types its label. */
const fill: Begin = (press) => {
  const wasFree = kindAt(press.board, press.cell) === CellKind.Free;
  const adding = stroke(wasFree ? "unfree" : "fill", press);
  return {
    ...adding,
    release(point, isClick) {
      adding.release?.(point, isClick);
      if (isClick && (wasFree || hasLabel(kindAt(press.board, press.cell)))) labelling.value = press.cell;
    },
  };
};

export const tilesBoard: BoardKind = {
  drawing,
  describeCell(board, cell) {
    const kind = kindAt(board, cell);
    if (kind === CellKind.Free) return "free";
    return hasLabel(kind) ? `${kind === CellKind.Glued ? "glued " : ""}tile ${labelAt(board, cell)}` : "empty";
  },
  describePiece: (board, cell) => `Tile ${labelAt(board, cell)}`,
  tools: [
    { name: "slide", label: "Slide", advice: "Click or drag a tile, or use the arrow keys.", begin: slide },
    { name: "swap", label: "Swap", advice: "Pick two tiles to lift them out and swap them.", begin: swap },
    {
      name: "wall",
      label: "Wall",
      advice: "Click or drag to build walls. Start on a wall to take walls away.",
      begin: toggling("wall", CellKind.Wall, "fill"),
    },
    { name: "fill", label: "Tile", advice: "Click or drag to add tiles. Click a tile to type its label.", begin: fill },
    {
      name: "empty",
      label: "Empty",
      advice: "Click or drag to empty cells.",
      begin: toggling("empty", CellKind.Empty, "fill"),
    },
    {
      name: "glue",
      label: "Glue",
      advice: "Click or drag to glue tiles down, or to free them again.",
      begin: toggling("glue", CellKind.Glued, "unglue"),
    },
    {
      name: "free",
      label: "Free",
      advice:
        "Click or drag over cells that may end with anything on them. Start on a free cell to ask for a tile again.",
      begin: toggling("free", CellKind.Free, "unfree"),
      isForGoal: true,
    },
  ],
};
