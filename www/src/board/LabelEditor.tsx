// A text field over the tile whose label is being typed.

import { useLayoutEffect, useRef } from "preact/hooks";
import { labelAt } from "../engine/layout.js";
import { say } from "../engine/words.js";
import { edit } from "../state/actions.js";
import { cursor, shown } from "../state/editor.js";
import { cornerOf } from "./camera.js";
import { describePlace } from "./describe.js";
import { labelling } from "./labelling.js";
import { focusBoard } from "./ReaderGrid.js";
import { camera, reveal } from "./viewport.js";

export function LabelEditor({ cell }: { cell: number }) {
  const field = useRef<HTMLInputElement>(null);
  const { board } = shown.value;
  const { x, y } = cornerOf(camera.value, board, cell);
  const { scale } = camera.value;

  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);

  function finish(isKept: boolean): void {
    if (labelling.value !== cell) return;
    const label = field.current?.value.trim();
    labelling.value = undefined;
    if (isKept && label && label !== labelAt(board, cell)) edit({ label: [cell, label] });
  }

  function nextLabelled(step: number): number | undefined {
    for (let next = cell + step; next in board.cells; next += step) if (labelAt(board, next)) return next;
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.isComposing || !["Enter", "Escape", "Tab"].includes(event.key)) return;
    event.preventDefault();
    finish(event.key !== "Escape");
    const next = event.key === "Tab" ? nextLabelled(event.shiftKey ? -1 : 1) : undefined;
    focusBoard();
    if (next === undefined) return;
    cursor.value = labelling.value = next;
    reveal(next);
  }

  return (
    <input
      ref={field}
      class="label-editor"
      aria-label={say("board-label-at", { place: describePlace(board, cell) })}
      defaultValue={labelAt(board, cell)}
      autocomplete="off"
      autocapitalize="off"
      style={{ left: `${x + scale / 2}px`, top: `${y + scale / 2}px`, width: `${Math.max(64, 0.86 * scale)}px` }}
      onKeyDown={onKeyDown}
      onBlur={() => finish(true)}
    />
  );
}
