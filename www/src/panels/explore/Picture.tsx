// A map as a still picture. Thousands of dots and lines are a few paths, so it is cheap to draw again.
import { useMemo } from "preact/hooks";
import type { PositionMap } from "../../engine/instance.js";
import { arcsOf, headOf, isOn, type Point, pointOf } from "./routes.js";

/** The part of the plane that is shown, and the width of a dot in it. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
  dot: number;
}

export function frameOf({ points }: PositionMap): Frame {
  const [[left, right], [top, bottom]] = [range(points, 0), range(points, 1)];
  const span = Math.max(right - left, bottom - top, 6);
  const [width, height] = [1.1 * span, Math.max(bottom - top + 0.1 * span, 0.3 * span)];
  const spacing = Math.sqrt((2 * width * height) / points.length);
  const dot = Math.max(width / 150, Math.min(width / 30, spacing / 3, 0.45));
  return { left: (left + right - width) / 2, top: (top + bottom - height) / 2, width, height, dot };
}

function range(points: Float32Array, axis: number): Point {
  const values = points.filter((_, index) => index % 2 === axis);
  return [Math.min(...values), Math.max(...values)];
}

/** Paths are in hundredths, because whole numbers are much quicker to write. */
const FINE = 100;

const written = ([x, y]: Point) => `${Math.round(x * FINE)} ${Math.round(y * FINE)}`;

function trace(map: PositionMap) {
  const home = map.islands.find((island) => isOn(island, map.start));
  const places = Array.from({ length: map.points.length / 2 }, (_, position) => written(pointOf(map, position)));
  const paths = { lines: "", near: "", far: "" };
  places.forEach((place, position) => {
    paths[home && isOn(home, position) ? "near" : "far"] += `M${place}h0`;
    for (const other of arcsOf(map, position).map((arc) => headOf(map, arc))) {
      if (other > position) paths.lines += `M${place}L${places[other]}`;
    }
  });
  return paths;
}

/** For each arc, the half of its line that lies next to its own position. */
function halvesOf(map: PositionMap): string[] {
  return Array.from({ length: map.points.length / 2 }, (_, position) => {
    const [x, y] = pointOf(map, position);
    const others = arcsOf(map, position).map((arc) => pointOf(map, headOf(map, arc)));
    return others.map(([otherX, otherY]) => `M${written([x, y])}L${written([(x + otherX) / 2, (y + otherY) / 2])}`);
  }).flat();
}

export function Picture({ map, frame, lit }: { map: PositionMap; frame: Frame; lit: ReadonlySet<number> }) {
  const { lines, near, far } = useMemo(() => trace(map), [map]);
  const isLit = lit.size > 0;
  const halves = useMemo(() => (isLit ? halvesOf(map) : []), [map, isLit]);
  const dot = frame.dot * FINE;
  return (
    <svg viewBox={`${written([frame.left, frame.top])} ${written([frame.width, frame.height])}`} aria-hidden="true">
      <path class="map-lines" d={lines} stroke-width={dot / 6} />
      <path class="map-lit" d={Array.from(lit, (arc) => halves[arc]).join("")} stroke-width={dot / 2.2} />
      <path class="map-dots" d={near} stroke-width={dot} />
      <path class="map-dots far" d={far} stroke-width={dot} />
      <path class="map-hollows" d={far} stroke-width={dot * 0.6} />
    </svg>
  );
}
