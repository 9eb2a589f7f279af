// The evidence for the position on screen. Each piece is worked out only while something shows it.
import type { Setup } from "../../../engine/instance.js";
import { mode, setup } from "../../../state/document.js";
import { hovered, isGoalShown } from "../../../state/editor.js";
import { fields } from "../../../state/fields.js";
import { ask } from "../../../state/query.js";

const position = (): [Setup] | undefined => (mode.value === "tiles" ? [setup.value] : undefined);

export const meters = ask("quick", "meters", position);
export const inversions = ask("quick", "inversions", position);
export const cycles = ask("quick", "cycles", position);

/** The coach has its own repair. */
export const proof = ask("quick", "why", () => position() && [setup.value, !fields.value.coach]);

/** The tiles that are inverted with the one under the pointer. */
export const hoveredPairs = ask("quick", "inversionPairs", () =>
  position() && hovered.value !== undefined && !isGoalShown.value ? [setup.value, hovered.value] : undefined,
);
