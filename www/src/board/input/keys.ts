// The keyboard: everything that a pointer can do on the board.

import type { Direction, Setup } from "../../engine/instance.js";
import { labelAt } from "../../engine/layout.js";
import { withStarter } from "../../engine/stages.js";
import { say } from "../../engine/words.js";
import { slideShown } from "../../state/actions.js";
import { redo, undo } from "../../state/document.js";
import { cursor, held, hovered, offeredTools, shown, tool } from "../../state/editor.js";
import { announce, attempt } from "../../state/notices.js";
import { cellAt, centreOf } from "../camera.js";
import { boardKind } from "../kind.js";
import { labelling } from "../labelling.js";
import { reveal, showWhole, zoomBy } from "../viewport.js";
import { gestureAt, STEPS } from "./gestures.js";

const ARROWS: Record<string, Direction> = { ArrowUp: "up", ArrowRight: "right", ArrowDown: "down", ArrowLeft: "left" };

const cursorCentre = () => centreOf(shown.value.board, cursor.value);

function moveCursor(cell: number | undefined): void {
  if (cell === undefined) return;
  cursor.value = hovered.value = cell;
  reveal(cell);
}

const movesCursor = (isLooking: boolean) => tool.value !== "slide" || isLooking;

function arrow(direction: Direction, isLooking: boolean): void {
  if (movesCursor(isLooking)) {
    const { x, y } = cursorCentre();
    moveCursor(cellAt(shown.value.board, { x: x + STEPS[direction].x, y: y + STEPS[direction].y }));
    return;
  }
  const nudge = boardKind(shown.value.board).nudge ?? intoEmptyCell;
  const { move, focus } = attempt(() => nudge(shown.value, cursor.value, direction)) ?? {};
  if (move?.length) slideShown(move);
  else announce(say("board-nothing-slides", { direction }));
  moveCursor(focus);
}

/** The cursor follows the empty cell, so that the next key goes on with the same one. */
function intoEmptyCell(setup: Setup, focus: number, direction: Direction) {
  const move = withStarter((core) => core.nudge(setup, focus, direction));
  return { move, focus: move[0] };
}

function useTool(): void {
  const gesture = gestureAt(cursorCentre());
  gesture?.start?.();
  gesture?.release?.(cursorCentre(), true);
  gesture?.end?.();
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
    if (!offeredTools.value && labelAt(shown.value.board, cursor.value)) labelling.value = cursor.value;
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

/** Ctrl+Z is the key that bears a Z or, where no key bears a Latin letter, the one in its place. */
const letterOf = ({ key, code }: KeyboardEvent) => (/^[ -~]$/.test(key) ? key : code.replace("Key", "")).toLowerCase();

/**
 * Keys pressed anywhere: undo and redo, and the arrows while the user is at the board: in `home`, or in an element
 * with the attribute `data-board-keys`. Elsewhere the arrows scroll.
 */
export function listenToKeys(home: Element, focusBoard: () => void, signal: AbortSignal): void {
  const isAtBoard = ({ target }: Event) =>
    target instanceof Element && (home.contains(target) || target.closest("[data-board-keys]") !== null);
  // A press on plain text leaves the focus nowhere, but still says where the user is.
  let wasAtBoard = true;
  function notePress(event: Event): void {
    wasAtBoard = isAtBoard(event);
  }
  function onKey(event: KeyboardEvent): void {
    const isTaken = event.target instanceof Element && event.target.closest("input, textarea, select, dialog, .menu");
    if (event.defaultPrevented || isTaken) return;
    const letter = (event.ctrlKey || event.metaKey) && !event.altKey && letterOf(event);
    if (letter === "z" || letter === "y") {
      event.preventDefault();
      if (letter === "y" || event.shiftKey) redo();
      else undo();
    } else if (event.key in ARROWS && (event.target === document.body ? wasAtBoard : isAtBoard(event))) {
      onBoardKey(event);
      // Only there is the cursor seen and heard, and does Enter use the tool.
      if (event.defaultPrevented && movesCursor(event.shiftKey)) focusBoard();
    }
  }
  addEventListener("pointerdown", notePress, { signal });
  addEventListener("keydown", onKey, { signal });
}
