// What a student has done in the lessons, and written. Version 1, which has no version field, is an object with an
// outcome at `swaps/0` for each step. Texts are at `name` and `swaps/words`.
import { keepStorage } from "../exchange/shelf/persistence.js";
import type { Lesson } from "./lessons/lesson.js";
import { fieldsOf, listOf, Stored, textOf } from "./stored.js";

export interface Outcome {
  isDone: boolean;
  wrongAnswers: number;
  hints: number;
  /** The wrong answers that have been counted. */
  tried: string[];
}

const progress = new Stored("localStorage", "slidelab-lessons", (fields) => fields);

function save(key: string, value: Outcome | string): void {
  progress.value = { ...progress.value, [key]: value };
  void keepStorage();
}

export const hasProgress = (): boolean => Object.keys(progress.value).length > 0;

/** The function returned brings it all back. */
export function forgetAll(): () => void {
  const forgotten = progress.value;
  progress.value = {};
  return () => {
    progress.value = { ...progress.value, ...forgotten };
  };
}

/** A text of the student's, and the way to change it. */
export const written = (key: string): [string, (text: string) => void] => [
  textOf(progress.value[key]),
  (text) => save(key, text),
];

export function outcomesOf(lesson: Lesson): Outcome[] {
  const count = (value: unknown) => (Number.isInteger(value) ? Number(value) : 0);
  return lesson.steps.map((_, index) => {
    const { isDone, wrongAnswers, hints, tried } = fieldsOf(progress.value[`${lesson.id}/${index}`]);
    const counts = { wrongAnswers: count(wrongAnswers), hints: count(hints) };
    return { isDone: isDone === true, ...counts, tried: listOf(tried).map(textOf) };
  });
}

/** A step that is done keeps the record of its first time. */
export function record(lesson: Lesson, index: number, change: (now: Outcome) => Partial<Outcome>): void {
  const now = outcomesOf(lesson)[index];
  if (now && !now.isDone) save(`${lesson.id}/${index}`, { ...now, ...change(now) });
}
