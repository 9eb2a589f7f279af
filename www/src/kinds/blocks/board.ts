// Blocks on the board: their tools, their goal, and their words for screen readers.
import { toggling } from "../../board/input/stroke.js";
import type { BoardKind } from "../../board/kind.js";
import { CellKind, type Layout } from "../../engine/instance.js";
import { kindAt, labelAt } from "../../engine/layout.js";
import { say } from "../../engine/words.js";
import { isBuilding, shown, tool } from "../../state/editor.js";
import { drawing } from "./paint.js";
import { drag, nudge } from "./play.js";
import { goalMarks } from "./still.js";
import { aim, carry, draw, erase, join, split } from "./tools.js";

function describeCell(board: Layout, cell: number): string {
  const [piece, goal] = [labelAt(board, cell), board === shown.value.board && shown.value.drawnGoal];
  const wanted = goal ? labelAt(goal, cell) : "";
  const aim = wanted ? "piece" : goal && kindAt(goal, cell) === CellKind.Empty ? "empty" : "none";
  return piece ? say("blocks-cell-piece", { piece, aim, wanted }) : say("blocks-cell-empty", { aim, wanted });
}

export const blocksBoard: BoardKind = {
  drawing,
  goalMarks: (goal) => ({ ...goalMarks(goal), ...(tool.value === "goal" && { hidesGhosts: false }) }),
  describeCell,
  describePiece: (board, cell) => say("blocks-piece", { piece: labelAt(board, cell) }),
  nudge,
  notation: { example: "AR2D B+1", rule: "blocks-notation" },
  tools: [
    {
      name: "slide",
      label: "blocks-tool-move",
      advice: "blocks-tool-move-advice",
      adviceForBuilding: "blocks-tool-lift-advice",
      begin: (press) => (isBuilding.value ? carry : drag)(press),
    },
    { name: "draw", label: "blocks-tool-draw", advice: "blocks-tool-draw-advice", begin: draw },
    { name: "join", label: "blocks-tool-join", advice: "blocks-tool-join-advice", begin: join },
    { name: "split", label: "blocks-tool-split", advice: "blocks-tool-split-advice", begin: split },
    { name: "wall", label: "tiles-wall", advice: "tiles-wall-advice", begin: toggling("wall", CellKind.Wall, "empty") },
    { name: "erase", label: "panel-tool-erase", advice: "blocks-tool-erase-advice", begin: erase },
    { name: "goal", label: "label-goal", advice: "blocks-tool-goal-advice", begin: aim },
  ],
};
