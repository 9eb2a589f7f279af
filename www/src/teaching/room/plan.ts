// What a link sets its reader. A quiz, a challenge, a pack and homework are all an assignment with a purpose.
import type { Assignment, Question, Task } from "../../engine/instance.js";
import { type Link, only, type Purpose, purposeOf } from "../../engine/link.js";
import { say } from "../../engine/words.js";
import { writeLink } from "../../state/links.js";
import { opened } from "../assignment/opened.js";
import { firstQuestion, setupIn } from "../links.js";

const QUESTIONS: Record<Exclude<Purpose, "handIn">, (task: Task) => Question> = {
  explore: () => "explain",
  guess: (task) => firstQuestion(setupIn(task)),
  solve: () => "solve",
};

/** Only homework keeps its own questions and settings. */
export function askedAs(purpose: Purpose, assignment: Assignment): Assignment {
  if (purpose === "handIn") return assignment;
  const tasks = assignment.tasks.map((task): Task => {
    const { board, words = "", dealt } = task;
    return { board, words, dealt, question: QUESTIONS[purpose](task) };
  });
  return { title: assignment.title ?? "", tasks };
}

/** The link's `set`, or else its own board; or why there is none. */
export function assignmentOf(link: Link): { assignment?: Assignment; fault?: string } {
  const ownTask = (): Task => ({
    board: writeLink({ ...only(link, "puzzle"), setup: link.setup }),
    question: "explain",
  });
  const { assignment, fault } =
    link.set === undefined
      ? { assignment: { title: link.title ?? "", tasks: [ownTask()] }, fault: undefined }
      : opened(link.set);
  return { assignment: assignment && askedAs(purposeOf(link), assignment), fault };
}

export const titleFor = (purpose: Purpose, { title, tasks }: Assignment): string =>
  title?.trim() || say("room-untitled", { purpose, count: tasks.length });
