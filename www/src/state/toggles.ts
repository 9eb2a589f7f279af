// Taking away a wall, an empty or free cell, or glue brings back what it replaced. A run of strokes with one such tool is
// kept as the cells that differ from where the run began, and is painted afresh from there.
import { type Brush, CellKind, type Edit, type Edited, type Layout, type Setup } from "../engine/instance.js";
import { kindAt } from "../engine/layout.js";
import { withStarter } from "../engine/stages.js";
import { drawnOn, shown, shownSide, tool } from "./editor.js";

/** By the tool, whose own brush has its name. */
const MAKES: Record<string, CellKind> = {
  wall: CellKind.Wall,
  empty: CellKind.Empty,
  glue: CellKind.Glued,
  free: CellKind.Free,
};

let run: { tool: string; base: Setup; board: Layout; cells: Map<number, Brush>; result?: Setup } | undefined;

/** Hands the result of such a stroke to `finish`, and says whether the edit was one. */
export function toggled(change: Edit, finish: (edited: Edited) => void): boolean {
  const made = MAKES[tool.value];
  if (made === undefined || typeof change !== "object" || !("paint" in change)) return false;
  // A button may paint while another tool is in hand.
  if (change.paint[0] === "free" && tool.value !== "free") return false;
  if (run?.tool !== tool.value || run.result !== shown.value) {
    run = { tool: tool.value, base: drawnOn.value, board: shown.value.board, cells: new Map() };
  }
  const [{ base, board, cells }, [brush, stroke]] = [run, change.paint];
  for (const cell of stroke) {
    if ((kindAt(board, cell) === made) === (brush === tool.value)) cells.delete(cell);
    else cells.set(cell, brush);
  }
  let edited: Edited = { setup: base };
  for (const each of new Set(cells.values())) {
    const painted = [...cells.keys()].filter((cell) => cells.get(cell) === each);
    edited = withStarter((core) => core.edit(edited.setup, shownSide.value, { paint: [each, painted] }));
  }
  finish(edited);
  run.result = shown.value;
  return true;
}
