// A map as a picture. Its dots and lines are painted once the view rests; while it moves, that painting is moved.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { PositionMap } from "../../engine/instance.js";
import type { Frame } from "./frame.js";
import { dotOf, FAR, LINE, shadesOf } from "./look.js";
import { arcsOf, headOf, type Point, pointOf } from "./routes.js";

/** Milliseconds that the view must rest before it is painted again. */
const REST = 120;

function paint(canvas: HTMLCanvasElement, map: PositionMap, shades: Map<string, number[]>, frame: Frame, dot: number) {
  const scale = (Math.max(canvas.clientWidth, 300) * Math.max(2, devicePixelRatio)) / frame.width;
  const [width, height, size] = [Math.round(frame.width * scale), Math.round(frame.height * scale), dot * scale];
  const context = Object.assign(canvas, { width, height }).getContext("2d");
  if (!context) return;
  const { points, firstArcs, heads } = map;
  const xOf = (position: number) => ((points[2 * position] ?? 0) - frame.left) * scale;
  const yOf = (position: number) => ((points[2 * position + 1] ?? 0) - frame.top) * scale;
  const isInView = (position: number) =>
    Math.abs(xOf(position) - width / 2) < width / 2 + size && Math.abs(yOf(position) - height / 2) < height / 2 + size;

  // Hairlines in short paths are many times quicker than one wide stroke.
  Object.assign(context, { strokeStyle: `${LINE}90`, lineWidth: Math.max(1, size / 6) });
  for (let position = 0; position < firstArcs.length - 1; position++) {
    context.beginPath();
    for (let arc = firstArcs[position] ?? 0; arc < (firstArcs[position + 1] ?? 0); arc++) {
      const other = heads[arc] ?? 0;
      if (other < position || !(isInView(position) || isInView(other))) continue;
      context.moveTo(xOf(position), yOf(position));
      context.lineTo(xOf(other), yOf(other));
    }
    context.stroke();
  }
  for (const [colour, positions] of shades) {
    Object.assign(context, { fillStyle: colour, strokeStyle: colour, lineWidth: size / 5 });
    for (const position of positions.filter(isInView)) {
      if (size < 4) {
        context.fillRect(xOf(position) - size / 2, yOf(position) - size / 2, size, size);
        continue;
      }
      context.beginPath();
      context.arc(xOf(position), yOf(position), size * (colour === FAR ? 0.4 : 0.5), 0, 2 * Math.PI);
      if (colour === FAR) context.stroke();
      else context.fill();
    }
  }
}

interface Props {
  map: PositionMap;
  whole: Frame;
  frame: Frame;
}

/** The painting of one frame, placed in the view of another. */
function Painting({ map, whole, frame, painted }: Props & { painted: Frame }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const shades = useMemo(() => shadesOf(map), [map]);
  useLayoutEffect(() => {
    if (canvas.current) paint(canvas.current, map, shades, painted, dotOf(map, whole, painted));
  }, [map, painted]);
  const [x, y] = [(painted.left - frame.left) / frame.width, (painted.top - frame.top) / frame.height];
  const transform = `translate(${100 * x}%, ${100 * y}%) scale(${painted.width / frame.width})`;
  return <canvas ref={canvas} style={{ transform }} />;
}

const written = ([x, y]: Point) => `${x.toFixed(2)} ${y.toFixed(2)}`;

/** For each arc, the half of its line that lies next to its own position. */
function halvesOf(map: PositionMap): string[] {
  return Array.from({ length: map.points.length / 2 }, (_, position) => {
    const [x, y] = pointOf(map, position);
    const others = arcsOf(map, position).map((arc) => pointOf(map, headOf(map, arc)));
    return others.map(([otherX, otherY]) => `M${written([x, y])}L${written([(x + otherX) / 2, (y + otherY) / 2])}`);
  }).flat();
}

/** `lit` has arcs, and `way` the positions along a route. Nothing is painted while a pointer holds the map. */
export function Picture({
  lit,
  way,
  isHeld,
  ...view
}: Props & { isHeld: boolean; lit: ReadonlySet<number>; way: number[] }) {
  const { map, whole, frame } = view;
  const [rested, setRested] = useState(view);
  useLayoutEffect(() => {
    if (isHeld) return;
    const timer = setTimeout(() => setRested(view), REST);
    return () => clearTimeout(timer);
  }, [frame, isHeld]);
  const isLit = lit.size > 0;
  const halves = useMemo(() => (isLit ? halvesOf(map) : []), [map, isLit]);
  const route = way.map((position, index) => `${index ? "L" : "M"}${written(pointOf(map, position))}`).join("");
  const isZoomed = frame.width < whole.width && rested.map === map && rested.frame.width < whole.width;
  return (
    <div class="map-picture" aria-hidden="true" style={{ aspectRatio: whole.width / whole.height }}>
      <Painting {...view} painted={whole} />
      {isZoomed && <Painting {...view} painted={rested.frame} />}
      <svg viewBox={`${frame.left} ${frame.top} ${frame.width} ${frame.height}`} aria-hidden="true">
        <path
          class="map-lit"
          d={Array.from(lit, (arc) => halves[arc]).join("")}
          stroke-width={dotOf(map, whole, frame) / 2.2}
        />
        <path class="map-way halo" d={route} />
        <path class="map-way" d={route} />
      </svg>
    </div>
  );
}
