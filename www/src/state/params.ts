// What a link says beside its board: the view, the lesson, the overlay and so on.
import { computed, type ReadonlySignal, signal } from "@preact/signals";

type Changes = Record<string, string | undefined>;

export const params = signal<ReadonlyMap<string, string>>(new Map());

/** Counts the changes that Back should be able to take back. */
export const navigations = signal(0);

export const param = (key: string): ReadonlySignal<string | undefined> => computed(() => params.value.get(key));

/** Sets or, with `undefined`, removes parameters, in the browser history's current entry. */
export function setParams(changes: Changes): void {
  const next = new Map(params.peek());
  if (Object.entries(changes).every(([key, value]) => next.get(key) === value)) return;
  for (const [key, value] of Object.entries(changes)) {
    if (value === undefined) next.delete(key);
    else next.set(key, value);
  }
  params.value = next;
}

/** The same, in a new entry. */
export function navigate(changes: Changes): void {
  navigations.value++;
  setParams(changes);
}

/** A page in place of the laboratory, or another way of showing it. */
export const view = param("view");
