// What each tool does between a press and its release. Points are in cells, whatever pressed: a mouse,
// a finger, or the keyboard, whose press is released at once.
import { type Brush, CellKind, type Direction, type Push, withCore } from "../../engine/instance.js";
import { colOf, hasLabel, isDominoHalf, kindAt, rowOf } from "../../engine/layout.js";
import { edit, slideShown } from "../../state/actions.js";
import { mode } from "../../state/document.js";
import { held, labelling, shown, type Tool } from "../../state/editor.js";
import { attempt, notify } from "../../state/notices.js";
import { cellAt, type Point } from "../camera.js";
import { dragged, letGo, pushedBy } from "../motion.js";

export interface Gesture {
  move?(point: Point): void;
  /** `isClick`: the pointer hardly moved. */
  release?(point: Point, isClick: boolean): void;
}

/** Begins a gesture; gives none where the tool has nothing to do, so that the drag pans instead. */
type Begin = (cell: number, point: Point) => Gesture | undefined;

export const STEPS: Record<Direction, Point> = {
  up: { x: 0, y: -1 },
  right: { x: 1, y: 0 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
};

const board = () => shown.value.board;
const pushesOf = (cell: number): Push[] => attempt(() => withCore((core) => core.pushes(shown.value, cell))) ?? [];

/** The share of a cell past which a released piece goes on rather than back. */
const TIPPING_POINT = 0.25;

const slide: Begin = (first, pressed) => {
  let [cell, anchor, pushes] = [first, pressed, pushesOf(first)];
  if (pushes.length === 0) return undefined;
  const strongest = (point: Point) => {
    const pull = ({ direction }: Push) =>
      (point.x - anchor.x) * STEPS[direction].x + (point.y - anchor.y) * STEPS[direction].y;
    const [push] = pushes.toSorted((a, b) => pull(b) - pull(a));
    return push && { ...push, share: Math.min(1, Math.max(0, pull(push))) };
  };
  return {
    move(point) {
      const push = strongest(point);
      if (!push) return;
      dragged.value = pushedBy(board(), push.moves, push.share);
      if (push.share < 1) return;
      // A whole cell has been crossed, and the same drag may go on from the next.
      const step = STEPS[push.direction];
      slideShown(push.moves);
      cell += step.y * board().cols + step.x;
      [anchor, pushes] = [{ x: anchor.x + step.x, y: anchor.y + step.y }, pushesOf(cell)];
    },
    release(point, isClick) {
      const push = isClick ? pushes[0] && { ...pushes[0], share: 1 } : strongest(point);
      if (push && push.share >= TIPPING_POINT) slideShown(push.moves);
    },
  };
};

/** Two cells, chosen by two clicks or by one drag. */
function pair(accepts: (cell: number) => boolean, join: (first: number, second: number) => void): Begin {
  return (cell) => {
    const first = held.value;
    held.value = first === undefined && accepts(cell) ? cell : undefined;
    if (first !== undefined && first !== cell) join(first, cell);
    if (held.value === undefined) return first === undefined ? undefined : {};
    return {
      release(point) {
        const second = cellAt(board(), point);
        if (second === cell) return;
        held.value = undefined;
        if (second !== undefined) join(cell, second);
      },
    };
  };
}

const swap: Begin = (cell, pressed) => {
  const lift = pair(
    (at) => kindAt(board(), at) !== CellKind.Wall,
    (a, b) => edit({ swap: [[a, b]] }),
  )(cell, pressed);
  const move = ({ x, y }: Point) => {
    if (held.value === cell) dragged.value = new Map([[cell, { x: x - pressed.x, y: y - pressed.y }]]);
  };
  return lift && { ...lift, move };
};

const lay: Begin = (cell, pressed) => {
  if (isDominoHalf(kindAt(board(), cell))) return paintWith("fill", cell, pressed);
  const isFree = (at: number) => kindAt(board(), at) === CellKind.Free;
  return pair(isFree, (first, second) => {
    // A drag that overshoots still means the neighbour in its direction.
    const [x, y] = [colOf(board(), second) - colOf(board(), first), rowOf(board(), second) - rowOf(board(), first)];
    const neighbour = first + (Math.abs(x) >= Math.abs(y) ? Math.sign(x) : Math.sign(y) * board().cols);
    if (isFree(neighbour)) edit({ lay: [first, neighbour] });
    else notify("A domino needs two free cells side by side.");
  })(cell, pressed);
};

/** A stroke paints every cell that it crosses, however fast, and is undone as one. */
function paintWith(brush: Brush, first: number, pressed: Point): Gesture {
  const painted = new Set([first]);
  let last = pressed;
  edit({ paint: [brush, [first]] }, painted);
  return {
    move(point) {
      const steps = Math.ceil(3 * Math.hypot(point.x - last.x, point.y - last.y));
      const cells: number[] = [];
      for (let step = 1; step <= steps; step++) {
        const [x, y] = [last.x + ((point.x - last.x) * step) / steps, last.y + ((point.y - last.y) * step) / steps];
        const cell = cellAt(board(), { x, y });
        if (cell === undefined || painted.has(cell)) continue;
        painted.add(cell);
        cells.push(cell);
      }
      last = point;
      if (cells.length > 0) edit({ paint: [brush, cells] }, painted);
    },
  };
}

/** A stroke that starts on what its brush makes takes that away instead. */
function toggling(brush: Brush, makes: CellKind, opposite: Brush): Begin {
  return (cell, pressed) => paintWith(kindAt(board(), cell) === makes ? opposite : brush, cell, pressed);
}

const fill: Begin = (cell, pressed) => {
  const wasTile = hasLabel(kindAt(board(), cell));
  return {
    ...paintWith("fill", cell, pressed),
    release(_, isClick) {
      if (isClick && wasTile) labelling.value = cell;
    },
  };
};

const GESTURES: Record<Tool, Begin> = {
  slide,
  swap,
  lay,
  fill,
  wall: toggling("wall", CellKind.Wall, "fill"),
  empty: toggling("empty", CellKind.Empty, "fill"),
  glue: toggling("glue", CellKind.Glued, "unglue"),
};

export function beginGesture(tool: Tool, point: Point): Gesture | undefined {
  const cell = cellAt(board(), point);
  if (cell === undefined) return undefined;
  // There is nothing to slide on a free cell, so the natural drag there lays a domino.
  const isLaying = tool === "slide" && mode.value === "dominoes" && kindAt(board(), cell) === CellKind.Free;
  return GESTURES[isLaying ? "lay" : tool](cell, point);
}

export function endGesture(gesture: Gesture | undefined, point: Point, isClick: boolean): void {
  gesture?.release?.(point, isClick);
  letGo();
}
