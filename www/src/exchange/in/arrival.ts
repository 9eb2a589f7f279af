// Texts on their way in: held in the dialog while in doubt, and remembered for as long as their board is shown.
import { batch, computed, signal } from "@preact/signals";
import type { Choice, Reading, ReadOptions } from "../../engine/instance.js";
import { isPasted, pasted } from "../../state/pasted.js";

export interface Source {
  text: string;
  /** The file that it came from. */
  name?: string;
  /** Why that file gave no text. */
  fault?: string;
  /** How it is to be read among other files. */
  options?: ReadOptions;
}

/** One text, or several files, and how they are to be read. */
export interface Draft {
  sources: Source[];
  options: ReadOptions;
  /** The files among which this one is looked at, and its place there. */
  among?: { files: Draft; index: number };
}

export interface Arrival {
  draft: Draft;
  /** The one that held the board. */
  source: Source;
  reading: Reading;
  choices: Choice[];
  passedOver: string[];
  /** Whether moves came with the board, and are not yet playing. */
  hasMoves: boolean;
  /** Whether the dialog has shown how it was read. */
  wasShown: boolean;
  /** Of a board from a list, such as "Board 3 of 100". */
  place?: string;
}

export const draftOf = (text: string): Draft => ({ sources: [{ text }], options: {} });

/** What the dialog holds; nothing while it is closed. */
export const draft = signal<Draft | undefined>(undefined);

const latest = signal<Arrival | undefined>(undefined);

/** The latest arrival, unless its board has since been edited or replaced. */
export const current = computed(() => (isPasted.value ? latest.value : undefined));

/** The last draft that held anything, so that closing the dialog loses nothing. */
export const lastDraft = signal<Draft | undefined>(undefined);

export const isBlank = ({ sources }: Draft): boolean => sources.every(({ name, text }) => !name && !/\S/.test(text));

export function showDraft(next: Draft | undefined): void {
  draft.value = next;
  if (next && !isBlank(next)) lastDraft.value = next;
}

/** All the files again, with what was changed or chosen for this one. */
export function withOtherFiles({ sources: [source], options, among }: Draft): Draft | undefined {
  if (!among || !source) return undefined;
  const { files, index } = among;
  return { ...files, sources: files.sources.with(index, { ...source, name: files.sources[index]?.name, options }) };
}

export function remember(arrival: Arrival | undefined): void {
  batch(() => {
    latest.value = arrival;
    pasted.value = arrival?.reading.setup;
    draft.value = undefined;
  });
}
