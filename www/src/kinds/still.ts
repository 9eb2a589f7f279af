// All that a figure needs to know of a kind of puzzle. The package has it too, so it uses no DOM and no state.
import type { Drawing } from "../board/draw/scene.js";
import type { Marks } from "../board/marks.js";
import type { Calls, Layout, Setup } from "../engine/instance.js";
import type { Overlay } from "../engine/link.js";

export interface Still {
  drawing: Drawing;
  /** The page's overlays, at rest. The first is the one that the page shows unless asked. */
  overlays: Partial<Record<Overlay, (core: Calls, setup: Setup) => Marks>>;
  /** For a kind whose goal is shown on the board itself. */
  goalMarks?(goal: Layout | undefined): Marks;
}
