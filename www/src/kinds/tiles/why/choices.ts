// What the user has asked to be shown.
import { computed, effect, signal } from "@preact/signals";
import { lastChange } from "../../../state/document.js";
import { isGoalShown } from "../../../state/editor.js";
import { param, setParams } from "../../../state/params.js";

export const OVERLAYS = [
  ["rooms", "Rooms"],
  ["inversions", "Inversions"],
  ["cycles", "Cycles"],
  ["checkerboard", "Checkerboard"],
] as const;

export type OverlayName = (typeof OVERLAYS)[number][0];

const linked = param("show");

/** A link sets it, as in `&show=cycles`. */
export const overlay = computed((): OverlayName => OVERLAYS.find(([name]) => name === linked.value)?.[0] ?? "rooms");

export const chooseOverlay = (name: OverlayName): void => setParams({ show: name === "rooms" ? undefined : name });

/** The step of "Show me why", while that is open. */
export const whyStep = signal<number | undefined>(undefined);

// Slides leave a proof as it is, but anything else calls for another.
effect(() => {
  if (lastChange.value.kind !== "slide") whyStep.value = undefined;
});

// The steps point at the start, so they end when the goal takes its place.
effect(() => {
  if (isGoalShown.value) whyStep.value = undefined;
});
