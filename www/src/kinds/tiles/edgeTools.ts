// The tools that change which cells adjoin: Bridge (on a graph, Line), Fence and Place.
import { between, cellAt, centreOf, distance, minus, type Point, TENTHS } from "../../board/geometry.js";
import type { Begin, BeginBare, Gesture, Press } from "../../board/input/gestures.js";
import { gestureMarks } from "../../board/layers.js";
import { isInView, keepStill, makeRoom } from "../../board/viewport.js";
import type { Edit, Layout } from "../../engine/instance.js";
import { hasPair, isGraph } from "../../engine/layout.js";
import { say } from "../../engine/words.js";
import { edit } from "../../state/actions.js";
import { cursor, held, shown } from "../../state/editor.js";
import { announce, notify } from "../../state/notices.js";

type Pair = [number, number];

const areNeighbours = (board: Layout, [a, b]: Pair) =>
  !isGraph(board) && distance(centreOf(board, a), centreOf(board, b)) === 1;

/** Two cells, chosen by two clicks or by one drag. */
function pairing({ board, cell }: Press, use: (pair: Pair) => void): Gesture {
  const first = held.value;
  return {
    start() {
      held.value ??= cell;
    },
    move(path) {
      const [from, point] = [centreOf(board, cell), path.at(-1)];
      if (!point) return;
      const other = cellAt(board, point);
      held.value = cell;
      gestureMarks.value = { tether: [from, other === undefined ? point : centreOf(board, other)] };
    },
    release(point) {
      const last = cellAt(board, point);
      if (last === cell && first === undefined) return;
      held.value = undefined;
      const other = last === cell ? first : last;
      if (other !== undefined && other !== cell) use([cell, other]);
    },
    end() {
      gestureMarks.value = undefined;
    },
  };
}

function join(pair: Pair): void {
  const { board } = shown.value;
  const isNew = !hasPair(board.edges?.bridges, ...pair);
  if (areNeighbours(board, pair)) notify(say("tiles-bridge-neighbours"));
  else {
    announce(say("tiles-joined", { joined: isNew }));
    edit({ adjoin: [[pair], isNew] });
  }
}

export const bridge: Begin = (press) => pairing(press, join);

/** Cells from a centre within which a press picks the cell, and from a border's middle within which a drag takes it. */
const [CENTRE, BORDER] = [0.22, 0.3];

/** The two cells on either side of the border that is nearest to a point. */
function borderAt(board: Layout, point: Point): Pair | undefined {
  const cell = cellAt(board, point);
  if (cell === undefined) return undefined;
  const centre = centreOf(board, cell);
  const { x, y } = minus(point, centre);
  const [across, down] = Math.abs(x) > Math.abs(y) ? [Math.sign(x), 0] : [0, Math.sign(y) || 1];
  const other = cellAt(board, { x: centre.x + across, y: centre.y + down });
  return other === undefined ? undefined : [cell, other];
}

const middleOf = (board: Layout, [a, b]: Pair) => between(centreOf(board, a), centreOf(board, b), 0.5);

function part(pair: Pair): void {
  const { board } = shown.value;
  const isFenced = hasPair(board.edges?.fences, ...pair);
  if (!areNeighbours(board, pair)) notify(say("tiles-fence-far"));
  else {
    announce(say("tiles-joined", { joined: isFenced }));
    edit({ adjoin: [[pair], isFenced] });
  }
}

/** A stroke that starts on a fence takes fences away. From a cell's centre, as by keyboard, it picks two cells. */
export const fence: Begin = (press) => {
  const { board, cell, at } = press;
  const first = borderAt(board, at);
  if (!first || distance(at, centreOf(board, cell)) < CENTRE) return pairing(press, part);
  const [isFenced, gesture] = [hasPair(board.edges?.fences, ...first), {}];
  const crossed = new Set<string>();
  function take(pair: Pair): void {
    const name = String(pair.toSorted());
    if (!crossed.has(name)) edit({ adjoin: [[pair], isFenced] }, gesture);
    crossed.add(name);
  }
  let last = at;
  return {
    move(path) {
      take(first);
      for (const point of path) {
        const steps = Math.ceil(5 * distance(last, point));
        for (let step = 1; step <= steps; step++) {
          const passed = between(last, point, step / steps);
          const pair = borderAt(board, passed);
          if (pair && distance(passed, middleOf(board, pair)) < BORDER) take(pair);
        }
        last = point;
      }
    },
    release: () => take(first),
  };
};

/** In tenths of a place's width: the lattice to which places snap, the pull of another's row or column, and the least gap. */
const [LATTICE, PULL, GAP] = [5, 3, 11];

const spotsOf = ({ edges, cols }: Layout): Point[] =>
  Array.from({ length: cols }, (_, place) => ({
    x: edges?.spots[2 * place] ?? 0,
    y: edges?.spots[2 * place + 1] ?? 0,
  }));

/** A neat spot for a centre, unless that would be on top of one of the `others`. */
function spotFor(centre: Point, others: Point[]): Point | undefined {
  const snapped = (axis: keyof Point) => {
    const [wanted, origin] = [(centre[axis] - 0.5) * TENTHS, others[0]?.[axis] ?? 0];
    const off = (value: number) => Math.abs(value - wanted);
    const nearest = others.reduce((best, other) => (off(other[axis]) < off(best) ? other[axis] : best), Infinity);
    return off(nearest) <= PULL ? nearest : origin + LATTICE * Math.round((wanted - origin) / LATTICE);
  };
  const spot = { x: snapped("x"), y: snapped("y") };
  return others.every((other) => distance(other, spot) >= GAP) ? spot : undefined;
}

/** An edit after which the places are at these `spots`. The core counts from their corner, so the view must follow. */
function redraw(change: Edit, spots: Point[], gesture?: unknown): void {
  const least = (axis: keyof Point) => spots.reduce((low, spot) => Math.min(low, spot[axis]), Infinity) / TENTHS;
  keepStill({ x: least("x"), y: least("y") }, () => edit(change, gesture));
}

function addPlace(centre: Point): void {
  const { board } = shown.value;
  const others = spotsOf(board);
  const spot = spotFor(centre, others);
  held.value = undefined;
  if (spot) redraw({ addPlace: [spot.x, spot.y] }, [...others, spot]);
  else notify(say("tiles-place-crowded"));
  if (shown.value.board.cols > board.cols) cursor.value = board.cols;
  makeRoom();
}

export const newPlace: BeginBare = ({ at }) => ({
  pans: true,
  release(_, isClick) {
    if (isClick) addPlace(at);
  },
});

/** A drag moves a place. It takes two clicks to take one away, since a short drag counts as a click. */
export const place: Begin = ({ board, cell, at }) => {
  const [grip, gesture] = [minus(at, centreOf(board, cell)), {}];
  return {
    move(path) {
      const spots = spotsOf(shown.value.board);
      const [point, now, others] = [path.findLast(isInView), spots[cell], spots.toSpliced(cell, 1)];
      // Something else, such as an undo, may have taken places away.
      const spot = point && spots.length === board.cols && spotFor(minus(point, grip), others);
      if (spot && now && distance(spot, now) > 0)
        redraw({ movePlace: [cell, spot.x, spot.y] }, [...others, spot], gesture);
    },
    release(_, isClick) {
      const isSecond = isClick && held.value === cell;
      held.value = isClick && !isSecond ? cell : undefined;
      if (!isSecond) return;
      if (board.cols === 1) notify(say("tiles-last-place"));
      else redraw({ removePlace: cell }, spotsOf(board).toSpliced(cell, 1));
    },
    end: makeRoom,
  };
};

/** For the keyboard: a place to the right of the cursor's, or as near to that as there is room. */
export function addPlaceByCursor(): void {
  const { board } = shown.value;
  const [others, { x, y }] = [spotsOf(board), centreOf(board, cursor.value)];
  let across = x + 2;
  while (!spotFor({ x: across, y }, others)) across += 0.5;
  const spot = spotFor({ x: across, y }, others);
  if (spot) edit({ addPlace: [spot.x, spot.y] });
  cursor.value = shown.value.board.cols - 1;
  announce(say("graph-place", { number: cursor.value + 1 }));
}
