// What the user has in hand: a tool, a side of the document, and a place on it.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Setup } from "../engine/instance.js";
import { goal, lastChange, puzzle, type Side, setup } from "./document.js";

/** The name of one of a kind's tools. Every kind has `slide`. */
export type Tool = "slide" | "swap" | "wall" | "fill" | "empty" | "glue" | "lay";

/** `none` on a borrowed board that is only to be looked at. */
export const tool = signal<Tool>("slide");

/** While the board is borrowed: only these tools are offered, and neither the size nor the goal can be changed. */
export const offeredTools = signal<Tool[] | undefined>(undefined);

export const side = signal<Side>("start");

const wantsToBuild = signal(false);

/** While the user builds, even a slide changes the puzzle. */
export const isBuilding = computed(() => wantsToBuild.value && !offeredTools.value);

/** The keyboard's cell. */
export const cursor = signal(0);

/** The cell under the mouse, or the keyboard's once that has moved. */
export const hovered = signal<number | undefined>(undefined);

/** A piece that is lifted, or the first cell of a new one, waiting for a second cell. */
export const held = signal<number | undefined>(undefined);

/** The tile whose label is being typed. */
export const labelling = signal<number | undefined>(undefined);

export const isGoalShown = computed(() => side.value === "goal" && goal.value !== undefined);

/** The side on the canvas, as a setup. The goal is edited as a board whose own goal is the start. */
export const shown = computed((): Setup => {
  if (!isGoalShown.value || !goal.value) return setup.value;
  return { ...puzzle.value, board: goal.value, drawnGoal: puzzle.value.board };
});

export function chooseTool(next: Tool): void {
  tool.value = next;
  held.value = undefined;
}

/** Keeps the tool in hand if it is among them. */
export function offerTools(tools: Tool[] | undefined): void {
  offeredTools.value = tools;
  if (tools && !tools.includes(tool.peek())) chooseTool(tools[0] ?? ("none" as Tool));
}

export function showSide(next: Side): void {
  side.value = next;
}

export function setBuilding(isOn: boolean): void {
  batch(() => {
    wantsToBuild.value = isOn;
    chooseTool("slide");
    if (!isOn) showSide("start");
  });
}

/** Turns to the side on which each change can be seen, and lets go of what a change has outdated. */
export function followDocument(): void {
  effect(() => showSide(lastChange.value.side ?? "start"));
  effect(() => {
    const { cells } = shown.value.board;
    held.value = labelling.value = undefined;
    if (cursor.peek() >= cells.length) cursor.value = 0;
  });
}
