import { signal } from "@preact/signals";

/** The cell whose label is being typed. */
export const labelling = signal<number | undefined>(undefined);
