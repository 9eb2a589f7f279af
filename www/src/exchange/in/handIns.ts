import { signal } from "@preact/signals";
import type { Source } from "./arrival.js";

/** Texts that were opened as boards and turned out to hold hand-ins, until the Mark page takes them. */
export const forMarking = signal<Source[] | undefined>(undefined);
