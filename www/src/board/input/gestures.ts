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
import { camera, isRoaming } from "../viewport.js";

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

const FRONTS: Record<Direction, CellKind> = {
  up: CellKind.TopHalf,
  right: CellKind.RightHalf,
  down: CellKind.BottomHalf,
  left: CellKind.LeftHalf,
};

/** The shortest push; but a domino that can go both ways goes towards the end that was clicked. */
const clicked = (cell: number, pushes: Push[]): Push | undefined =>
  pushes.find(({ direction }) => kindAt(board(), cell) === FRONTS[direction]) ?? pushes[0];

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
      const [push, share] = isClick ? [clicked(cell, pushes), 1] : [strongest(point), strongest(point)?.share ?? 0];
      if (push && share >= TIPPING_POINT) slideShown(push.moves);
    },
  };
};

/** Two cells, chosen by two clicks or by one drag. */
const swap: Begin = (cell, pressed) => {
  const first = held.value;
  held.value = first === undefined && kindAt(board(), cell) !== CellKind.Wall ? cell : undefined;
  if (first !== undefined && first !== cell) edit({ swap: [[first, cell]] });
  if (held.value === undefined) return first === undefined ? undefined : {};
  return {
    move({ x, y }) {
      if (held.value === cell) dragged.value = new Map([[cell, { x: x - pressed.x, y: y - pressed.y }]]);
    },
    release(point) {
      const second = cellAt(board(), point);
      if (second === cell) return;
      held.value = undefined;
      if (second !== undefined) edit({ swap: [[cell, second]] });
    },
  };
};

/** Cells that a drag must travel before its direction is trusted. */
const SURE_DRAG = 0.5;

/** A drag lays its domino as soon as it has a direction. Two clicks do too, if they are side by side. */
const lay: Begin = (cell, pressed) => {
  if (isDominoHalf(kindAt(board(), cell))) return lift(cell, pressed);
  const isFree = (at: number | undefined) => at !== undefined && kindAt(board(), at) === CellKind.Free;
  const centre = { x: colOf(board(), cell) + 0.5, y: rowOf(board(), cell) + 0.5 };
  const neighbour = ({ x, y }: Point) => cellAt(board(), { x: centre.x + x, y: centre.y + y });
  const first = held.value;
  held.value = isFree(cell) && first !== cell ? cell : undefined;
  if (!isFree(cell)) return undefined;
  const layTowards = (point: Point) => {
    const [x, y] = [point.x - pressed.x, point.y - pressed.y];
    const other = neighbour(Math.abs(x) >= Math.abs(y) ? { x: Math.sign(x), y: 0 } : { x: 0, y: Math.sign(y) });
    if (other !== undefined && isFree(other)) edit({ lay: [cell, other] });
  };
  const hasLeft = (point: Point) => isFree(cell) && cellAt(board(), point) !== cell;
  return {
    move(point) {
      if (hasLeft(point) && Math.hypot(point.x - pressed.x, point.y - pressed.y) >= SURE_DRAG) layTowards(point);
    },
    release(point) {
      if (hasLeft(point)) {
        held.value = undefined;
        layTowards(point);
        if (isFree(cell)) notify("A domino needs two free cells side by side.");
      } else if (first !== undefined && Object.values(STEPS).some((step) => neighbour(step) === first)) {
        edit({ lay: [first, cell] });
      }
    },
  };
};

/** A stroke that takes dominoes away, and leaves walls and holes alone. */
const lift: Begin = (cell, pressed) => paintWith("fill", cell, pressed, (at) => isDominoHalf(kindAt(board(), at)));

/** A stroke paints every cell that it crosses, however fast, and is undone as one. */
function paintWith(brush: Brush, first: number, pressed: Point, accepts = (_cell: number) => true): Gesture {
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
        if (cell === undefined || painted.has(cell) || !accepts(cell)) continue;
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

/** Pixels to a cell below which a drag is meant to pan, not to lay. */
const SMALLEST_LAID = 12;

/** There is nothing to slide on a free cell, so the natural drag there lays a domino. */
const playDominoes: Begin = (cell, pressed) => {
  const kind = kindAt(board(), cell);
  if (kind === CellKind.Free) return camera.value.scale >= SMALLEST_LAID ? lay(cell, pressed) : undefined;
  const explain = () => notify("A domino slides only along its length, into a hole. To take it away, use Lay.");
  return slide(cell, pressed) ?? (isDominoHalf(kind) && !isRoaming.value ? { release: explain } : undefined);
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
  return (tool === "slide" && mode.value === "dominoes" ? playDominoes : GESTURES[tool])(cell, point);
}

export function endGesture(gesture: Gesture | undefined, point: Point, isClick: boolean): void {
  gesture?.release?.(point, isClick);
  letGo();
}
