// What the user has in hand: a tool, a side of the document, and a place on it.
import { computed, effect, signal } from "@preact/signals";
import type { Setup } from "../engine/instance.js";
import { goal, lastChange, mode, setup } from "./document.js";

export type Tool = "slide" | "swap" | "wall" | "fill" | "empty" | "glue" | "lay";

export const tool = signal<Tool>("slide");

/** Set by a lesson: only these tools are offered, and neither the size nor the goal can be changed. */
export const offeredTools = signal<Tool[] | undefined>(undefined);

export const side = signal<"start" | "goal">("start");

/** The keyboard's cell. */
export const cursor = signal(0);

/** The cell under the mouse, or the keyboard's once that has moved. */
export const hovered = signal<number | undefined>(undefined);

/** A tile that is lifted, or the first half of a domino, waiting for a second cell. */
export const held = signal<number | undefined>(undefined);

/** The tile whose label is being typed. */
export const labelling = signal<number | undefined>(undefined);

export const isGoalShown = computed(() => side.value === "goal" && mode.value === "tiles");

/** The side on the canvas, as a setup. The goal is edited as a board whose own goal is the start. */
export const shown = computed((): Setup => {
  if (!isGoalShown.value || !goal.value) return setup.value;
  return { ...setup.value, board: goal.value, drawnGoal: setup.value.board };
});

effect(() => {
  if (lastChange.value.kind === "open") side.value = "start";
});

effect(() => {
  const { cells } = shown.value.board;
  held.value = labelling.value = undefined;
  if (cursor.peek() >= cells.length) cursor.value = 0;
});
