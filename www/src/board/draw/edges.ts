// What joins and parts cells: a graph's lines and places, and a grid's bridges, fences and wraps.
import { CellKind } from "../../engine/instance.js";
import { hasPair, isGraph, isWrap, kindAt, pairsIn, partnersOf } from "../../engine/layout.js";
import { toScreen } from "../camera.js";
import {
  between,
  type Curve,
  cellAt,
  centreOf,
  curveOf,
  distance,
  legsOf,
  minus,
  type Point,
  pointOn,
  rimOf,
} from "../geometry.js";
import { coloursAt } from "../marks.js";
import { BLACK, lineOf, WHITE } from "./ink.js";
import { BRIDGE, checkerAt, FENCE, FREE, HALO, isDark, TONES, TRAY, WRAPS } from "./palette.js";
import type { Box, Pen } from "./pen.js";
import { AT_REST, boxOf, type Scene } from "./scene.js";

/** Pixels to a cell below which there is no room for a halo, and for a place's number. */
const [SMALLEST_HALO, SMALLEST_NUMBERED] = [12, 26];

/** Bridges in view past which those that only pass over are left out, since they would bury the tiles. */
const CROWD = 30;

/** Curves in one path. A path that crosses itself too often is slow to stroke. */
const BATCH = 100;

function isSeen({ camera, frame }: Scene, a: Point, b: Point): boolean {
  const [p, q, { scale }] = [toScreen(camera, a), toScreen(camera, b), camera];
  const overlaps = (one: number, other: number, room: number) =>
    Math.max(one, other) > -scale && Math.min(one, other) < room + scale;
  return overlaps(p.x, q.x, frame.width) && overlaps(p.y, q.y, frame.height);
}

/** The pairs whose bridge, line or fence may be in view. */
const seenOf = (scene: Scene, pairs: ArrayLike<number>) =>
  pairsIn(pairs).filter(([a, b]) => isSeen(scene, centreOf(scene.board, a), centreOf(scene.board, b)));

function written({ camera }: Scene, point: Point): string {
  const { x, y } = toScreen(camera, point);
  return `${x} ${y}`;
}

const polyline = (scene: Scene, ...points: Point[]) => `M${points.map((point) => written(scene, point)).join("L")}`;

const pathOf = (scene: Scene, [start, bend, end]: Curve): string =>
  distance(bend, between(start, end, 0.5)) < 0.001
    ? polyline(scene, start, end)
    : `M${written(scene, start)}Q${written(scene, bend)} ${written(scene, end)}`;

/** A curve without so many cells of its length at each end. */
function trimmed(curve: Curve, atStart: number, atEnd = atStart): Curve {
  const shareOf = (cells: number) => Math.min(0.7, cells / (10 * distance(curve[0], pointOn(curve, 0.1)) || 1));
  const [first, last] = [shareOf(atStart), 1 - shareOf(atEnd)];
  return [pointOn(curve, first), pointOn(curve, first, last), pointOn(curve, last)];
}

function strokeAll(pen: Pen, paths: string[], colour: string, width: number, dash?: number): void {
  for (let at = 0; at < paths.length; at += BATCH)
    pen.strokePath(paths.slice(at, at + BATCH).join(""), colour, width, dash);
}

function discAt({ camera }: Scene, centre: Point, radius: number): Box {
  const { x, y } = toScreen(camera, centre);
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius, radius };
}

export function drawLines(pen: Pen, scene: Scene): void {
  const { board, camera, marks } = scene;
  const paths = seenOf(scene, board.edges?.bridges ?? []).map(([a, b]) =>
    pathOf(scene, trimmed(curveOf(board, a, b), marks.monochrome ? 0.42 : 0.48)),
  );
  strokeAll(pen, paths, FREE, marks.monochrome ? lineOf(scene, 1.2) : Math.max(0.5, 0.055 * camera.scale));
}

/** What a graph's tile stands in. In black and white, an empty place is a dashed ring, and a dark one has a black rim. */
export function drawPlace(pen: Pen, scene: Scene, place: number): void {
  const { board, marks } = scene;
  const disc = (inset: number) => boxOf(scene, place, inset, AT_REST);
  const kind = kindAt(board, place);
  const colours = typeof marks.checkerboard === "object" && coloursAt(board, marks, place);
  if (!marks.monochrome) {
    const width = Math.max(1, 0.045 * scene.camera.scale);
    pen.fillBox(disc(0.025), colours ? checkerAt(board, place, colours) : kind === CellKind.Free ? FREE : `${FREE}48`);
    pen.strokeBox(disc(0.025), FREE, width);
    if (kind === CellKind.Empty) pen.strokeBox(disc(0.38), FREE, Math.max(1, width / 2));
    return;
  }
  const { x, y, radius } = disc(0.06);
  pen.fillBox(disc(colours ? 0.02 : 0.06), colours && isDark(board, place, colours) ? BLACK : WHITE);
  if (colours) {
    pen.fillBox(disc(0.14), WHITE);
    pen.strokeBox(disc(0.02), BLACK, lineOf(scene));
  } else if (kind === CellKind.Empty || kind === CellKind.Free) {
    const half = (across: number) => `a${radius} ${radius} 0 0 0 ${across * radius} 0`;
    pen.strokePath(`M${x} ${y + radius}${half(2)}${half(-2)}`, BLACK, lineOf(scene), (Math.PI * radius) / 16);
  }
}

/** Each number stands in the widest gap between its place's lines. */
export function drawPlaceNumbers(pen: Pen, scene: Scene, places: number[]): void {
  const { board, camera } = scene;
  for (const place of camera.scale < SMALLEST_NUMBERED ? [] : places) {
    const centre = centreOf(board, place);
    const ways = partnersOf(board.edges?.bridges, place).map((other) => minus(curveOf(board, place, other)[1], centre));
    const angles = ways.map(({ x, y }) => Math.atan2(y, x)).sort((a, b) => a - b);
    const gaps = angles.map((angle, index) => (angles[index + 1] ?? (angles[0] ?? 0) + 2 * Math.PI) - angle);
    const widest = Math.max(0, ...gaps);
    const angle = (angles[gaps.indexOf(widest)] ?? -0.75 * Math.PI) + widest / 2;
    const [text, size] = [String(place + 1), Math.min(14, Math.max(10, 0.2 * camera.scale))];
    const { x, y } = toScreen(camera, centre);
    const [across, down] = [0.32 * text.length + 0.3, 0.65].map((ems) => camera.scale / 2 + ems * size) as [
      number,
      number,
    ];
    pen.write(text, { x: x + across * Math.cos(angle), y: y + down * Math.sin(angle), size, colour: FREE });
  }
}

/** Edges that are joined have one colour, and the same number of arrowheads. */
export function drawWraps(pen: Pen, scene: Scene): void {
  const { board, camera, marks } = scene;
  const rim = rimOf(board);
  const [out, barb] = [marks.monochrome ? 0.06 : rim / 2, (marks.monochrome ? 0.4 : 0.3) * rim];
  board.edges?.wraps.forEach((isWrapped, axis) => {
    if (!isWrapped) return;
    const [length, breadth] = axis === 0 ? [board.rows, board.cols] : [board.cols, board.rows];
    for (const side of [-out, breadth + out]) {
      const at = (along: number, off = 0) =>
        axis === 0 ? { x: side + off, y: length - along } : { x: along, y: side + off };
      const tips = (axis === 0 ? [0.8] : [0, 1.6]).map((barbs) => length / 2 + barbs * barb);
      const heads = tips.map((tip) =>
        polyline(scene, at(tip - 1.4 * barb, -barb), at(tip), at(tip - 1.4 * barb, barb)),
      );
      const [colour = HALO, width] = [WRAPS[axis], Math.max(1, 0.11 * rim * camera.scale)];
      if (!marks.monochrome) pen.strokePath(polyline(scene, at(0.1), at(length - 0.1)), colour, width);
      pen.strokePath(heads.join(""), colour, marks.monochrome ? width : 1.3 * width);
    }
  });
}

/** They lie over the tiles. A bridge has a foot on each of its two cells, beside the label. */
export function drawBridgesAndFences(pen: Pen, scene: Scene): void {
  const { board, camera, marks } = scene;
  if (!board.edges || isGraph(board)) return;
  const { scale } = camera;
  const bars = seenOf(scene, board.edges.fences).map(([a, b]) => {
    const [one, other] = [centreOf(board, a), centreOf(board, b)];
    const [{ x, y }, way] = [between(one, other, 0.5), minus(other, one)];
    const end = (half: number) => ({ x: x + half * way.y, y: y + half * way.x });
    return polyline(scene, end(-0.43), end(0.43));
  });
  if (!marks.monochrome) strokeAll(pen, bars, TRAY, 0.17 * scale);
  strokeAll(pen, bars, FENCE, Math.max(1, 0.11 * scale));

  const seen = seenOf(scene, board.edges.bridges).filter(([a, b]) => !isWrap(board, a, b));
  const isFootSeen = (cell: number) => isSeen(scene, centreOf(board, cell), centreOf(board, cell));
  const isCrowded = seen.length > CROWD;
  const bridges = isCrowded ? seen.filter((pair) => pair.some(isFootSeen)) : seen;
  const curves = bridges.map(([a, b]) => trimmed(curveOf(board, a, b), 0.38));
  const paths = curves.map((curve) => pathOf(scene, curve));
  const width = Math.max(scale < SMALLEST_HALO ? 0.6 : 1.5, (marks.monochrome ? 0.035 : 0.045) * scale);
  if (scale >= SMALLEST_HALO) strokeAll(pen, paths, HALO, width + Math.max(1.5, 0.04 * scale));
  strokeAll(pen, paths, isCrowded && scale < SMALLEST_HALO ? `${BRIDGE}40` : BRIDGE, width);
  for (const [start, , end] of curves) {
    for (const foot of [start, end]) pen.fillBox(discAt(scene, foot, Math.max(1.5 * width, 0.07 * scale)), BRIDGE);
  }
}

/** The point near a curve's middle that is furthest from a label. */
function clearestOn({ board }: Scene, curve: Curve): Point {
  const room = (point: Point) => {
    const cell = cellAt(board, point);
    return cell === undefined ? 1 : distance(point, centreOf(board, cell));
  };
  const points = [0.5, 0.44, 0.56, 0.38, 0.62, 0.32, 0.68].map((share) => pointOn(curve, share));
  return points.reduce((best, point) => (room(point) > room(best) ? point : best));
}

/** In black and white it is thinner than a fence, and dotted where it is no bridge. */
export function drawCycle(pen: Pen, scene: Scene): void {
  const { board, camera, marks } = scene;
  const { cells = [], clashes = [] } = marks.cycle ?? {};
  const cut = isGraph(board) ? 0.53 : camera.scale < SMALLEST_HALO ? 0 : 0.32;
  const [plain, clashing, signs]: [string[], string[], Point[]] = [[], [], []];
  for (let index = 0; index < cells.length; index++) {
    const [from = 0, to = 0] = [cells[index], cells[(index + 1) % cells.length]];
    const [legs, isClash] = [legsOf(board, from, to), hasPair(clashes, from, to)];
    legs.forEach((leg, part) => {
      const rest = trimmed(leg, part === 0 ? cut : 0, part === legs.length - 1 ? cut : 0);
      if (isSeen(scene, leg[0], leg[2])) (isClash ? clashing : plain).push(pathOf(scene, rest));
      if (isClash) signs.push(legs.length === 1 ? clearestOn(scene, leg) : pointOn(leg, 1 - part));
    });
  }
  const isThin = marks.monochrome && !isGraph(board);
  const width = isThin ? Math.max(1.5, 0.035 * camera.scale) : Math.max(2.5, 0.09 * camera.scale);
  if (!isGraph(board)) strokeAll(pen, [...plain, ...clashing], HALO, (isThin ? 2.2 : 1.4) * width);
  strokeAll(pen, plain, TONES.info, width, isThin ? 2 * width : undefined);
  strokeAll(pen, clashing, BRIDGE, width);
  const radius = Math.max(6, 0.14 * camera.scale);
  for (const centre of signs) {
    const [{ x, y }, arm] = [toScreen(camera, centre), 0.5 * radius];
    pen.fillBox(discAt(scene, centre, 1.15 * radius), HALO);
    pen.fillBox(discAt(scene, centre, radius), BRIDGE);
    pen.strokePath(`M${x - arm} ${y - arm / 2}h${2 * arm}m0 ${arm}h${-2 * arm}`, HALO, radius / 5);
  }
}

/** The bridge or line that is being drawn. */
export function drawTether(pen: Pen, scene: Scene): void {
  const { tether } = scene.marks;
  const width = Math.max(2, 0.05 * scene.camera.scale);
  if (tether) pen.strokePath(polyline(scene, ...tether), TONES.info, width, 2 * width);
}
