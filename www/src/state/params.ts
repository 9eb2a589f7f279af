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

/** Like `setParams`, in a new entry. */
export function navigate(changes: Changes): void {
  navigations.value++;
  setParams(changes);
}

/** Takes another link's parameters. The language is the reader's, so it stays unless that link names one. */
export function replaceParams(fields: Iterable<[string, string]>, language = params.peek().get("lang")): void {
  const next = new Map(fields);
  if (language && !next.has("lang")) next.set("lang", language);
  params.value = next;
}

/** A page in place of the laboratory, or another way of showing it. */
export const view = param("view");
