// The keyboard: everything that a pointer can do on the board.
import { type Direction, withCore } from "../../engine/instance.js";
import { colOf, hasLabel, kindAt, rowOf } from "../../engine/layout.js";
import { slideShown } from "../../state/actions.js";
import { redo, undo } from "../../state/document.js";
import { cursor, held, hovered, labelling, shown, tool } from "../../state/editor.js";
import { announce, attempt } from "../../state/notices.js";
import { cellAt } from "../camera.js";
import { reveal, showWhole, zoomBy } from "../viewport.js";
import { beginGesture, endGesture, STEPS } from "./gestures.js";

const ARROWS: Record<string, Direction> = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };

function cursorCentre() {
  const { board } = shown.value;
  return { x: colOf(board, cursor.value) + 0.5, y: rowOf(board, cursor.value) + 0.5 };
}

function moveCursor(cell: number | undefined): void {
  if (cell === undefined) return;
  cursor.value = hovered.value = cell;
  reveal(cell);
}

function arrow(direction: Direction, isLooking: boolean): void {
  if (tool.value !== "slide" || isLooking) {
    const { x, y } = cursorCentre();
    moveCursor(cellAt(shown.value.board, { x: x + STEPS[direction].x, y: y + STEPS[direction].y }));
    return;
  }
  const move = attempt(() => withCore((core) => core.nudge(shown.value, cursor.value, direction)));
  if (move?.length) slideShown(move);
  else announce(`Nothing can slide ${direction}.`);
  // The cursor follows the empty cell, so that the next key goes on with the same one.
  moveCursor(move?.[0]);
}

function useTool(): void {
  endGesture(beginGesture(tool.value, cursorCentre()), cursorCentre(), true);
}

const KEYS: Record<string, () => void> = {
  Enter: useTool,
  " ": useTool,
  "+": () => zoomBy(1.5),
  "=": () => zoomBy(1.5),
  "-": () => zoomBy(1 / 1.5),
  "0": showWhole,
  Home: () => moveCursor(0),
  End: () => moveCursor(shown.value.board.cells.length - 1),
  Escape() {
    held.value = undefined;
  },
  F2() {
    if (hasLabel(kindAt(shown.value.board, cursor.value))) labelling.value = cursor.value;
  },
};

/** Keys pressed while the board has the focus. */
export function onBoardKey(event: KeyboardEvent): void {
  const [direction, action] = [ARROWS[event.key], KEYS[event.key]];
  if (event.ctrlKey || event.metaKey || event.altKey || !(direction || action)) return;
  event.preventDefault();
  if (direction) arrow(direction, event.shiftKey);
  else action?.();
}

/** Keys pressed anywhere: undo, redo, and the arrows wherever they have no other meaning. */
export function onPageKey(event: KeyboardEvent): void {
  const isTaken = event.target instanceof Element && event.target.closest("input, textarea, select, dialog, [popover]");
  if (event.defaultPrevented || isTaken) return;
  const key = event.key.toLowerCase();
  if ((event.ctrlKey || event.metaKey) && (key === "z" || key === "y")) {
    event.preventDefault();
    if (key === "y" || event.shiftKey) redo();
    else undo();
  } else if (event.key in ARROWS) onBoardKey(event);
}
