// What the user has asked to be shown.
import { computed, signal } from "@preact/signals";
import { linked } from "../../../state/fields.js";

export const OVERLAYS = ["rooms", "inversions", "cycles", "checkerboard"] as const;

export type OverlayName = (typeof OVERLAYS)[number];

const linkedShow = linked("show");

/** A link sets it, as in `&show=cycles`. */
export const overlay = computed((): OverlayName => OVERLAYS.find((name) => name === linkedShow.value) ?? "rooms");

/** The step of "Show me why", while that is open. */
export const whyStep = signal<number | undefined>(undefined);
