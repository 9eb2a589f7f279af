// The first release kept a tab's quiz and its challenge in places of their own.
import type { Task } from "../../engine/instance.js";
import type { Purpose } from "../../engine/link.js";
import { writeLink } from "../../state/links.js";
import { partsOf, Stored } from "../../state/stored.js";
import { setupIn } from "../links.js";
import { reviveResponse } from "../task/response.js";
import type { Work } from "./work.js";

const stored = (key: string) => new Stored("sessionStorage", key, (parts) => parts);

/** Moves what they hold about a task into its work. */
export function migrate(work: Work, purpose: Purpose, task: Task): void {
  const [quiz, challenge] = [stored("slidelab-quiz"), stored("slidelab-challenge")];
  if (!quiz.value.guesses && !challenge.value.board) return;
  const board = writeLink({ setup: setupIn(task) });
  const { [board]: guess, ...guesses } = partsOf(quiz.value.guesses);
  if (purpose === "guess" && guess) {
    work.update({ responses: [reviveResponse(guess)] });
    quiz.value = { guesses };
  } else if (purpose === "solve" && challenge.value.board === board) {
    const { moves, began, ended } = challenge.value;
    work.update({ responses: [reviveResponse({ given: moves, began, ended, checked: ended && { isRight: true } })] });
    challenge.value = {};
  }
}
