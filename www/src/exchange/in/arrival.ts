// Texts on their way in: held in the dialog while in doubt, and remembered for as long as their board is shown.
import { batch, computed, signal } from "@preact/signals";
import type { Choice, Reading, ReadOptions } from "../../engine/instance.js";
import { puzzle, sameSetup } from "../../state/document.js";

export interface Source {
  text: string;
  /** The file that it came from. */
  name?: string;
  /** Why that file gave no text. */
  fault?: string;
}

/** One text, or several files, and how they are to be read. */
export interface Draft {
  sources: Source[];
  options: ReadOptions;
}

export interface Arrival {
  draft: Draft;
  /** The one that held the board. */
  source: Source;
  reading: Reading;
  choices: Choice[];
  passedOver: string[];
  /** Of a board from a list, such as "Board 3 of 100". */
  place?: string;
}

export const draftOf = (text: string): Draft => ({ sources: [{ text }], options: {} });

/** What the dialog holds; nothing while it is closed. */
export const draft = signal<Draft | undefined>(undefined);

const latest = signal<Arrival | undefined>(undefined);

/** The latest arrival, unless its board has since been edited or replaced. Slides do not count. */
export const current = computed(() =>
  latest.value && sameSetup(latest.value.reading.setup, puzzle.value) ? latest.value : undefined,
);

export function showDraft(next: Draft | undefined): void {
  draft.value = next;
}

export function remember(arrival: Arrival | undefined): void {
  batch(() => {
    latest.value = arrival;
    draft.value = undefined;
  });
}
