// The main canvas: it paints what the document shows, and hands input to the tools.
import { computed, effect, signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { lastChange } from "../state/document.js";
import { cursor, held, isGoalShown, labelling, shown } from "../state/editor.js";
import { announce } from "../state/notices.js";
import { shapeOf } from "./camera.js";
import { describeArrival } from "./describe.js";
import { paint } from "./draw/paint.js";
import type { Scene } from "./draw/scene.js";
import { onPageKey } from "./input/keys.js";
import { listenToPointers } from "./input/pointer.js";
import { LabelEditor } from "./LabelEditor.js";
import { marks } from "./layers.js";
import { dragged, gliding } from "./motion.js";
import { focusBoard, ReaderGrid } from "./ReaderGrid.js";
import { camera, frame, isRoaming, showWhole, zoomBy } from "./viewport.js";
import "./board.css";

const isCursorShown = signal(false);

const scene = computed((): Scene => {
  // Explanations are about the start, so the goal is shown bare.
  const explained = isGoalShown.value ? {} : marks.value;
  const cells = [held.value, isCursorShown.value ? cursor.value : undefined].filter((cell) => cell !== undefined);
  return {
    board: shown.value.board,
    camera: camera.value,
    frame: frame.value,
    marks: { ...explained, outlines: [...(explained.outlines ?? []), { cells, tone: "info" }] },
    offsets: dragged.value,
  };
});

/** Paints at most once a frame, until `signal` aborts. */
function keepPainted(canvas: HTMLCanvasElement, signal: AbortSignal): void {
  let request = 0;
  function draw(): void {
    const glide = gliding();
    request = glide ? requestAnimationFrame(draw) : 0;
    paint(canvas, { ...scene.value, offsets: scene.value.offsets ?? glide });
    // For programs that drive the page, which cannot see where a cell was painted.
    canvas.dataset.camera = `${camera.value.x} ${camera.value.y} ${camera.value.scale}`;
  }
  function schedule(): void {
    request ||= requestAnimationFrame(draw);
  }
  function measure(): void {
    if (canvas.clientWidth > 0) frame.value = { width: canvas.clientWidth, height: canvas.clientHeight };
  }
  const observer = new ResizeObserver(measure);
  observer.observe(canvas);
  measure();
  const stop = effect(() => void (scene.value && schedule()));
  document.fonts.addEventListener("loadingdone", schedule, { signal });
  // Zooming the page changes the screen's density but not always the canvas's size.
  addEventListener("resize", schedule, { signal });
  signal.addEventListener("abort", () => {
    stop();
    observer.disconnect();
    cancelAnimationFrame(request);
  });
}

function announceMove(): void {
  const { moves } = lastChange.value;
  if (moves) announce(describeArrival(shown.peek().board, moves));
}

export function BoardView() {
  const canvas = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    if (!canvas.current) return;
    const controller = new AbortController();
    keepPainted(canvas.current, controller.signal);
    listenToPointers(canvas.current, controller.signal);
    addEventListener("keydown", onPageKey, { signal: controller.signal });
    return () => controller.abort();
  }, []);
  useEffect(() => effect(announceMove), []);

  const showCursor = (event: Event) => {
    isCursorShown.value = event.type === "keyup" && event.target instanceof HTMLTableElement;
  };
  const takeFocus = (event: PointerEvent) => {
    showCursor(event);
    focusBoard();
  };

  const { aspect, tallest } = shapeOf(shown.value.board);
  const shape = { "--aspect": aspect, "--tallest": `${tallest}px` };

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only watches where the keyboard is.
    <div class="board-view" style={shape} onKeyUp={showCursor} onFocusOut={showCursor}>
      <canvas ref={canvas} onPointerDownCapture={takeFocus} onMouseDown={(event) => event.preventDefault()} />
      <ReaderGrid />
      <p id="board-keys" hidden>
        Arrow keys slide, or move the cursor with a drawing tool. Shift and an arrow always moves the cursor. Enter uses
        the tool, and F2 types a label.
      </p>
      {labelling.value !== undefined && <LabelEditor key={labelling.value} cell={labelling.value} />}
      {isRoaming.value && (
        <div class="zoom-buttons">
          <button type="button" aria-label="Zoom in" onClick={() => zoomBy(2)}>
            +
          </button>
          <button type="button" aria-label="Zoom out" onClick={() => zoomBy(0.5)}>
            −
          </button>
          <button type="button" onClick={showWhole}>
            Fit
          </button>
        </div>
      )}
    </div>
  );
}
