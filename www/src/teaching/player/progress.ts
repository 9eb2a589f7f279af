// How each step has gone. It is kept in the browser's storage if that allows, and otherwise for this visit.
import { computed, signal } from "@preact/signals";
import type { Lesson } from "../lessons/lesson.js";

export interface Outcome {
  isDone: boolean;
  wrongAnswers: number;
  hints: number;
}

const KEY = "slidelab-lessons";

/** By lesson and step. Anything may have been stored, so `outcomesOf` checks what it reads. */
type Stored = Record<string, Partial<Outcome> | null>;

function load(): Stored {
  try {
    return { ...JSON.parse(localStorage.getItem(KEY) ?? "{}") };
  } catch {
    return {};
  }
}

const stored = signal(load());

addEventListener("storage", ({ key }) => {
  if (key === KEY) stored.value = load();
});

function save(next: Stored): void {
  stored.value = next;
  try {
    localStorage.setItem(KEY, JSON.stringify(next));
  } catch {
    // Full or forbidden: the lesson goes on all the same.
  }
}

export const hasProgress = computed(() => Object.keys(stored.value).length > 0);

export const forgetAll = (): void => save({});

export function outcomesOf(lesson: Lesson): Outcome[] {
  const count = (value: unknown) => (Number.isInteger(value) ? Number(value) : 0);
  return lesson.steps.map((_, index) => {
    const { isDone, wrongAnswers, hints } = stored.value[`${lesson.id}/${index}`] ?? {};
    return { isDone: isDone === true, wrongAnswers: count(wrongAnswers), hints: count(hints) };
  });
}

/** A step that is done keeps the record of its first time. */
export function record(lesson: Lesson, index: number, change: (now: Outcome) => Partial<Outcome>): void {
  const now = outcomesOf(lesson)[index];
  if (now && !now.isDone) save({ ...stored.value, [`${lesson.id}/${index}`]: { ...now, ...change(now) } });
}
