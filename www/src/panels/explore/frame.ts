// The part of a map that is in view, and how pointers move it.
import { useMemo, useRef, useState } from "preact/hooks";
import type { PositionMap } from "../../engine/instance.js";
import type { Point } from "./routes.js";

/** A rectangle of the map's plane. */
export interface Frame {
  left: number;
  top: number;
  width: number;
  height: number;
}

function range(points: Float32Array, axis: number): Point {
  const values = points.filter((_, index) => index % 2 === axis);
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

export function frameOf({ points }: PositionMap): Frame {
  const [[left, right], [top, bottom]] = [range(points, 0), range(points, 1)];
  const span = Math.max(right - left, bottom - top, 6);
  const [width, height] = [1.1 * span, Math.max(bottom - top + 0.1 * span, (isCrowded(points) ? 0.7 : 0.3) * span)];
  return { left: (left + right - width) / 2, top: (top + bottom - height) / 2, width, height };
}

/** Whether there are too many positions to tell apart without zooming. */
export const isCrowded = (points: Float32Array): boolean => points.length > 2 * 1000;

/** The narrowest view, in steps between neighbours. */
const CLOSEST = 6;

/** Pixels that a click may wander. */
const CLICK_SLACK = 5;

/** Where a pointer is in its element, as shares of the width and height. */
export function shareOf({ clientX, clientY, currentTarget }: MouseEvent): Point {
  const { left, top, width, height } = (currentTarget as HTMLElement).getBoundingClientRect();
  return [(clientX - left) / width, (clientY - top) / height];
}

/** Zooms by a factor, and takes what was at the share `from` of the view to the share `to`. */
function moved(frame: Frame, whole: Frame, factor: number, from: Point, to: Point): Frame {
  const width = Math.min(whole.width, Math.max(CLOSEST, frame.width / factor));
  const height = (width * whole.height) / whole.width;
  const within = (start: number, least: number, slack: number) => Math.max(least, Math.min(least + slack, start));
  return {
    left: within(frame.left + from[0] * frame.width - to[0] * width, whole.left, whole.width - width),
    top: within(frame.top + from[1] * frame.height - to[1] * height, whole.top, whole.height - height),
    width,
    height,
  };
}

/** One pointer pans, two pinch, and the wheel zooms once the map is zoomed or with Ctrl. */
export function useFrame(map: PositionMap) {
  const whole = useMemo(() => frameOf(map), [map]);
  const [chosen, choose] = useState({ whole, frame: whole });
  const frame = chosen.whole === whole ? chosen.frame : whole;
  const isZoomed = frame.width < whole.width;
  const [isHeld, setIsHeld] = useState(false);
  const { current: touch } = useRef({ pointers: new Map<number, Point>(), travelled: 0 });

  const move = (factor: number, from: Point = [0.5, 0.5], to = from) =>
    choose((now) => ({ whole, frame: moved(now.whole === whole ? now.frame : whole, whole, factor, from, to) }));
  function lift(event: PointerEvent): void {
    touch.pointers.delete(event.pointerId);
    setIsHeld(touch.pointers.size > 0);
  }

  /** Says whether the pointer is pressed, and so moves the map rather than points at it. */
  function drag(event: PointerEvent): boolean {
    const [before, at] = [touch.pointers.get(event.pointerId), shareOf(event)];
    if (!before) return false;
    touch.pointers.set(event.pointerId, at);
    const apart = (a: Point, b: Point) => Math.hypot(a[0] - b[0], ((a[1] - b[1]) * whole.height) / whole.width);
    touch.travelled += apart(at, before) * (event.currentTarget as HTMLElement).offsetWidth;
    const other = [...touch.pointers.values()].find((point) => point !== at);
    if (other) move(apart(at, other) / apart(before, other) || 1, before, at);
    else move(1, before, at);
    return true;
  }

  const handlers = {
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
      if (touch.pointers.size === 0) touch.travelled = 0;
      touch.pointers.set(event.pointerId, shareOf(event));
      setIsHeld(true);
    },
    onPointerUp: lift,
    onPointerCancel: lift,
    onWheel(event: WheelEvent) {
      if (!isZoomed && !event.ctrlKey) return;
      event.preventDefault();
      move(2 ** Math.max(-0.5, Math.min(0.5, -event.deltaY / 200)), shareOf(event));
    },
  };
  return { whole, frame, isZoomed, isHeld, move, drag, wasDragged: () => touch.travelled > CLICK_SLACK, handlers };
}
