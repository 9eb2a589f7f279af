// What is marked on the main canvas. Any component can add a layer, for as long as it is on the page.
import { computed, signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Marks } from "./marks.js";

/** Later ranks win. A `spotlight`, such as a step of an explanation, also hides the arrows and outlines below it. */
const RANKS = ["overlay", "extra", "spotlight"] as const;
type Rank = (typeof RANKS)[number];

const layers = signal<{ rank: Rank; marks: Marks }[]>([]);

export const marks = computed((): Marks => {
  let merged: Marks = {};
  for (const { rank, marks } of layers.value.toSorted((a, b) => RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank))) {
    const below = rank === "spotlight" ? {} : merged;
    merged = {
      ...merged,
      ...marks,
      outlines: [...(below.outlines ?? []), ...(marks.outlines ?? [])],
      dots: [...(below.dots ?? []), ...(marks.dots ?? [])],
      arrows: [...(below.arrows ?? []), ...(marks.arrows ?? [])],
    };
  }
  return merged;
});

/** What the gesture under way shows. It is never part of a saved figure. */
export const gestureMarks = signal<Marks | undefined>(undefined);

export function useMarks(rank: Rank, marks: Marks | undefined): void {
  useLayoutEffect(() => {
    if (!marks) return;
    const layer = { rank, marks };
    layers.value = [...layers.value, layer];
    return () => {
      layers.value = layers.value.filter((other) => other !== layer);
    };
  }, [rank, marks]);
}
