// A text on its way in: held in the dialog while it is in doubt, and remembered for as long as its board is shown.
import { batch, computed, signal } from "@preact/signals";
import type { Preview, Reading, ReadOptions } from "../../engine/instance.js";
import { origin, sameSetup } from "../../state/document.js";

export interface Source {
  text: string;
  options: ReadOptions;
  /** The file that it came from. */
  name?: string;
  /** Why that file gave no text. */
  fault?: string;
}

export interface Arrival {
  source: Source;
  reading: Reading;
  alternatives: Preview["alternatives"];
}

/** What the dialog holds; nothing while it is closed. */
export const draft = signal<Source | undefined>(undefined);

export const latest = signal<Arrival | undefined>(undefined);

/** The latest arrival, unless its board has since been edited or replaced. Slides do not count. */
export const current = computed(() =>
  latest.value && sameSetup(latest.value.reading.setup, origin.value) ? latest.value : undefined,
);

export function showDraft(source: Source | undefined): void {
  draft.value = source;
}

export function remember(arrival: Arrival | undefined): void {
  batch(() => {
    latest.value = arrival;
    draft.value = undefined;
  });
}
