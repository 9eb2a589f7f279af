// Mouse, pen and touch: one pointer works the tool or pans, two pinch, and the wheel zooms.
import { cursor, hovered, shown, tool } from "../../state/editor.js";
import { cellAt, type Point, toBoard } from "../camera.js";
import { letGo } from "../motion.js";
import { camera, isRoaming, panBy, zoomBy } from "../viewport.js";
import { beginGesture, endGesture, type Gesture } from "./gestures.js";

/** Pixels that a click may wander. */
const CLICK_SLACK = 6;

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

export function listenToPointers(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  const pointers = new Map<number, Point>();
  let press: { at: Point; isClick: boolean; hasBegun: boolean; gesture?: Gesture } | undefined;

  const onScreen = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = canvas.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const onBoard = (point: Point) => toBoard(camera.value, point);

  function begin(): void {
    if (!press || press.hasBegun) return;
    press.hasBegun = true;
    cursor.value = cellAt(shown.value.board, onBoard(press.at)) ?? cursor.value;
    press.gesture = beginGesture(tool.value, onBoard(press.at));
  }

  function down(event: PointerEvent): void {
    canvas.setPointerCapture(event.pointerId);
    const at = onScreen(event);
    pointers.set(event.pointerId, at);
    hovered.value = cellAt(shown.value.board, onBoard(at));
    letGo();
    press = pointers.size === 1 && event.button === 0 ? { at, isClick: true, hasBegun: false } : undefined;
    // A finger may be the first of a pinch, so it draws nothing until it moves or lifts.
    if (event.pointerType !== "touch") begin();
  }

  function move(event: PointerEvent): void {
    const [at, before] = [onScreen(event), pointers.get(event.pointerId)];
    if (!before) {
      hovered.value = cellAt(shown.value.board, onBoard(at));
      return;
    }
    if (press?.isClick && distance(at, press.at) <= CLICK_SLACK) return;
    pointers.set(event.pointerId, at);
    if (press) press.isClick = false;
    begin();
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) zoomBy(distance(at, other) / Math.max(1, distance(before, other)), other);
    if (press?.gesture) press.gesture.move?.(onBoard(at));
    else panBy((at.x - before.x) / pointers.size, (at.y - before.y) / pointers.size);
  }

  function up(event: PointerEvent): void {
    pointers.delete(event.pointerId);
    if (press && event.type === "pointerup") {
      begin();
      endGesture(press.gesture, onBoard(onScreen(event)), press.isClick);
    }
    letGo();
    press = undefined;
  }

  function leave(event: PointerEvent): void {
    if (event.pointerType !== "touch") hovered.value = undefined;
  }

  function wheel(event: WheelEvent): void {
    // Over a small board the wheel scrolls the page, as anywhere else.
    if (!isRoaming.value && !event.ctrlKey) return;
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30;
    const [x, y] = [event.deltaX * unit, event.deltaY * unit];
    if (event.shiftKey || Math.abs(x) > Math.abs(y)) panBy(-(x || y), 0);
    else zoomBy(2 ** Math.max(-0.5, Math.min(0.5, -y / (event.ctrlKey ? 80 : 250))), onScreen(event));
  }

  canvas.addEventListener("pointerdown", down, { signal });
  canvas.addEventListener("pointermove", move, { signal });
  canvas.addEventListener("pointerup", up, { signal });
  canvas.addEventListener("pointercancel", up, { signal });
  canvas.addEventListener("pointerleave", leave, { signal });
  canvas.addEventListener("wheel", wheel, { signal, passive: false });
  canvas.addEventListener("contextmenu", (event) => isRoaming.value && event.preventDefault(), { signal });
}
