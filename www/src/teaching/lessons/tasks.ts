// A lesson as tasks, which can be set and marked like any others.
import type { Task } from "../../engine/instance.js";
import type { PlainId } from "../../engine/words.js";
import { writeLink } from "../../state/links.js";
import { setupOf } from "../links.js";
import { findLesson } from "./index.js";
import { coverOf, type Lesson, type Step } from "./lesson.js";

export function taskOfStep(lesson: Lesson, step: Step): Task {
  const { task, route = "" } = step;
  const terms =
    "slips" in task
      ? { question: task.question, right: [task.right].flat().map(String) }
      : { ...task, right: task.cells ? [route] : [] };
  const board = writeLink({ setup: setupOf(step, lesson.mode) });
  return { ...terms, board, step: `${lesson.id}/${lesson.steps.indexOf(step) + 1}` };
}

/** Its last question, to be answered in the student's own words. */
export const exitTaskOf = (lesson: Lesson): Task => ({
  board: writeLink({ setup: setupOf(coverOf(lesson), lesson.mode) }),
  question: "explain",
  step: `${lesson.id}/end`,
});

export const tasksOfLesson = (lesson: Lesson): Task[] => [
  ...lesson.steps.map((step) => taskOfStep(lesson, step)),
  exitTaskOf(lesson),
];

/** What its lesson gives a task. The last question has no `step`. */
export function taughtIn(task: Task): { title: PlainId; prompt: PlainId; step?: Step } | undefined {
  const [id, place] = task.step?.split("/") ?? [];
  const lesson = findLesson(id);
  if (lesson && place === "end") return { title: lesson.title, prompt: lesson.exitQuestion };
  const step = lesson?.steps[Number(place) - 1];
  return step?.task.question === task.question ? { title: step.title, prompt: step.prompt, step } : undefined;
}
