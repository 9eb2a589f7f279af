// Blocks on the board: their tools, their goal, and their words for screen readers.
import { toggling } from "../../board/input/stroke.js";
import type { BoardKind } from "../../board/kind.js";
import { CellKind, type Layout } from "../../engine/instance.js";
import { kindAt, labelAt } from "../../engine/layout.js";
import { isBuilding, shown, tool } from "../../state/editor.js";
import { drawing } from "./paint.js";
import { piecesOf } from "./pieces.js";
import { drag, nudge } from "./play.js";
import { aim, carry, draw, erase, join, split } from "./tools.js";

/** More would bury the pieces, so they show only while the goal is being set. */
const MOST_GHOSTS = 4;

function describeGoal(board: Layout, cell: number): string {
  const goal = board === shown.value.board && shown.value.drawnGoal;
  if (goal && kindAt(goal, cell) === CellKind.Empty) return ", must end empty";
  return goal && labelAt(goal, cell) ? `, goal of ${labelAt(goal, cell)}` : "";
}

export const blocksBoard: BoardKind = {
  drawing,
  goalMarks: (goal) => ({
    goal,
    hidesGhosts: piecesOf(goal).size > MOST_GHOSTS && tool.value !== "goal",
  }),
  describeCell: (board, cell) =>
    (labelAt(board, cell) ? `piece ${labelAt(board, cell)}` : "empty") + describeGoal(board, cell),
  describePiece: (board, cell) => `Piece ${labelAt(board, cell)}`,
  nudge,
  notation: {
    example: "AR2D B+1",
    rule: "Name a piece, then its way: AR2D takes A two cells right and one down. For a car, A+2 is two cells right or down, and A-2 is left or up.",
  },
  tools: [
    {
      name: "slide",
      label: "Move",
      get advice() {
        return isBuilding.value ? "Drag a piece to lift it to another place." : "Drag a piece, or use the arrow keys.";
      },
      begin: (press) => (isBuilding.value ? carry : drag)(press),
    },
    { name: "draw", label: "Draw", advice: "Drag through cells to draw a piece of any shape.", begin: draw },
    { name: "join", label: "Join", advice: "Drag from one piece to the next to join them.", begin: join },
    { name: "split", label: "Split", advice: "Click or drag over the part of a piece to cut off.", begin: split },
    {
      name: "wall",
      label: "Wall",
      advice: "Click or drag to build walls. Start on a wall to take walls away.",
      begin: toggling("wall", CellKind.Wall, "empty"),
    },
    { name: "erase", label: "Erase", advice: "Click or drag to take pieces and walls away.", begin: erase },
    {
      name: "goal",
      label: "Goal",
      advice: "Drag a piece to its goal. Click a goal to remove it.",
      begin: aim,
    },
  ],
};
