// What the user has in hand: a tool, a side of the document, and a place on it.
import { batch, computed, effect, signal } from "@preact/signals";
import type { Setup } from "../engine/instance.js";
import { goal, hasGoal, lastChange, ownDesk, puzzle, type Side, setup } from "./document.js";
import { remembered } from "./remembered.js";

/** The name of one of a kind's tools. Every kind has `slide`. */
export type Tool = string;

const inHand = signal<Tool>("slide");
const offered = signal<Tool[] | undefined>(undefined);
const chosenSide = signal<Side>("start");
const wantsToBuild = signal(false);

/** `none` on a borrowed board that is only to be looked at. */
export const tool = computed(() => inHand.value);

/** While the board is borrowed: only these tools are offered, and neither the size nor the goal can be changed. */
export const offeredTools = computed(() => offered.value);

export const side = computed(() => chosenSide.value);

/** While the user builds, even a slide changes the puzzle. */
export const isBuilding = computed(() => (wantsToBuild.value || side.value === "goal") && !offeredTools.value);

/** The keyboard's cell. */
export const cursor = signal(0);

/** The cell under the mouse, or the keyboard's once that has moved. */
export const hovered = signal<number | undefined>(undefined);

/** A piece that is lifted, or the first cell of a new one, waiting for a second cell. */
export const held = signal<number | undefined>(undefined);

export const isGoalShown = computed(() => side.value === "goal" && hasGoal.value);

export const shownSide = computed((): Side => (isGoalShown.value ? "goal" : "start"));

/** What an edit is made on. On the start's side, the position on screen becomes the start. */
export const drawnOn = computed(() => (isGoalShown.value ? puzzle.value : setup.value));

/** The side on the canvas, to be looked at. The goal is shown as a board whose own goal is the start. */
export const shown = computed((): Setup => {
  if (!isGoalShown.value || !goal.value) return setup.value;
  return { ...puzzle.value, board: goal.value, drawnGoal: puzzle.value.board };
});

export function chooseTool(next: Tool): void {
  inHand.value = next;
  held.value = undefined;
}

/** Keeps the tool in hand if it is among them. */
export function offerTools(tools: Tool[] | undefined): void {
  offered.value = tools;
  if (tools && !tools.includes(tool.peek())) chooseTool(tools[0] ?? "none");
}

export function showSide(next: Side): void {
  chosenSide.value = next;
}

/** Builds on a side or, given none, goes back to playing. */
export function build(on: Side | undefined): void {
  batch(() => {
    wantsToBuild.value = on !== undefined;
    showSide(on ?? "start");
    if (!on) chooseTool("slide");
  });
}

/** Turns to the side on which a change can be seen, lets go of what it has outdated, and remembers the board. */
export function followDocument(): void {
  effect(() => {
    const { setup, trail } = ownDesk.state.value;
    remembered.lastOfKind[setup.mode] = { setup, trail };
  });
  const first = lastChange.peek();
  effect(() => {
    if (lastChange.value !== first) showSide(lastChange.value.side ?? "start");
  });
  effect(() => {
    const { cells } = shown.value.board;
    held.value = undefined;
    if (cursor.peek() >= cells.length) cursor.value = 0;
  });
}
