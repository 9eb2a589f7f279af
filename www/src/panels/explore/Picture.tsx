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

const written = (point: Point) => point.map((part) => part.toFixed(2)).join(" ");

function trace(map: PositionMap) {
  const home = map.islands.find((island) => isOn(island, map.start));
  const [near, far] = [
    { lines: "", dots: "" },
    { lines: "", dots: "" },
  ];
  /** For each arc, the half of its line that lies next to its own position. */
  const halves: string[] = [];
  for (let position = 0; 2 * position < map.points.length; position++) {
    const [[x, y], paths] = [pointOf(map, position), home && isOn(home, position) ? near : far];
    const start = `M${written([x, y])}`;
    paths.dots += `${start}h0`;
    for (const arc of arcsOf(map, position)) {
      const [otherX, otherY] = pointOf(map, headOf(map, arc));
      if (headOf(map, arc) > position) paths.lines += `${start}L${written([otherX, otherY])}`;
      halves.push(`${start}L${written([(x + otherX) / 2, (y + otherY) / 2])}`);
    }
  }
  return { near, far, halves };
}

export function Picture({ map, frame, lit }: { map: PositionMap; frame: Frame; lit: ReadonlySet<number> }) {
  const { near, far, halves } = useMemo(() => trace(map), [map]);
  const { left, top, width, height, dot } = frame;
  return (
    <svg viewBox={`${left} ${top} ${width} ${height}`} aria-hidden="true">
      <path class="map-lines" d={far.lines} stroke-width={dot / 6} />
      <path class="map-lines" d={near.lines} stroke-width={dot / 6} />
      <path class="map-lit" d={Array.from(lit, (arc) => halves[arc]).join("")} stroke-width={dot / 2.2} />
      <path class="map-dots" d={near.dots} stroke-width={dot} />
      <path class="map-dots far" d={far.dots} stroke-width={dot} />
      <path class="map-hollows" d={far.dots} stroke-width={dot * 0.6} />
    </svg>
  );
}
