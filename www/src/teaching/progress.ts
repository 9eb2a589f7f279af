// What a student has done in the lessons, and written: an outcome at `swaps/0` for each step, and texts at `name` and
// `swaps/words`.

import { listOf, partsOf, Stored, textOf, wholeOf } from "../state/stored.js";
import type { Lesson } from "./lessons/lesson.js";
import { RELEASED_ANSWERS } from "./lessons/released.js";

export interface Outcome {
  isDone: boolean;
  wrongAnswers: number;
  hints: number;
  /** The wrong answers that have been counted: numbers, or the names of choices and lines. */
  tried: string[];
}

const progress = new Stored("localStorage", "slidelab-lessons", ({ version, ...saved }) => saved);

export const hasProgress = (): boolean => Object.keys(progress.value).length > 0;

/** Returns the way to undo it. */
export function forgetAll(): () => void {
  const forgotten = progress.value;
  progress.value = {};
  return () => progress.update(forgotten);
}

/** A text of the student's, and the way to change it. */
export const written = (key: string): [string, (text: string) => void] => [
  textOf(progress.value[key]),
  (text) => progress.update({ [key]: text }),
];

export function outcomesOf(lesson: Lesson): Outcome[] {
  return lesson.steps.map((_, index) => {
    const { isDone, wrongAnswers, hints, tried } = partsOf(progress.value[`${lesson.id}/${index}`]);
    const counts = { wrongAnswers: wholeOf(wrongAnswers), hints: wholeOf(hints) };
    const answers = listOf(tried)
      .map(textOf)
      .map((answer) => RELEASED_ANSWERS.get(answer) ?? answer);
    return { isDone: isDone === true, ...counts, tried: answers };
  });
}

/** A step that is done keeps the record of its first time. */
export function record(lesson: Lesson, index: number, change: (now: Outcome) => Partial<Outcome>): void {
  const now = outcomesOf(lesson)[index];
  if (now && !now.isDone) progress.update({ [`${lesson.id}/${index}`]: { ...now, ...change(now) } });
}
