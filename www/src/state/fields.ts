// What the page's link says beside its board.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Fields, only } from "../engine/link.js";

export const fields = signal<Fields>({});

/** One field, for whoever should not hear of the others' changes. */
export const linked = <Name extends keyof Fields>(name: Name): ReadonlySignal<Fields[Name]> =>
  computed(() => fields.value[name]);

/** The fields that came with a borrowed board. */
export const borrowedFields = signal<Fields>({});

/** The metric, picture and so on of the board on screen. */
export const puzzleFields = computed(() => only({ ...fields.value, ...borrowedFields.value }, "puzzle"));

/** Counts the changes that Back should be able to take back. */
export const navigations = signal(0);

/** Sets or, with `undefined`, removes fields, in the browser history's current entry. */
export function setFields(changes: Fields): void {
  const now = fields.peek();
  const names = Object.keys(changes) as (keyof Fields)[];
  if (names.some((name) => now[name] !== changes[name])) fields.value = { ...now, ...changes };
}

/** Like `setFields`, in a new entry. */
export function navigate(changes: Fields): void {
  navigations.value++;
  setFields(changes);
}

/** Takes another link's fields. The language is the reader's, so it stays unless that link names one. */
export function replaceFields(next: Fields): void {
  fields.value = { lang: fields.peek().lang, ...only(next, "puzzle", "view", "task", "page", "reader") };
}

/** A page in place of the laboratory, or the compact view for a frame. */
export const view = linked("view");
export const isFramed = computed(() => view.value === "embed");
/** A student's hand-in opens the marking. */
export const isPage = computed(
  () => fields.value.handin !== undefined || (view.value !== undefined && !isFramed.value),
);
