// An activity, such as a lesson or a quiz, borrows the board: it sets the tools, and may withhold the answers.

import { batch, computed, signal } from "@preact/signals";
import type { Setup } from "../engine/instance.js";
import { purposeOf } from "../engine/link.js";
import { after, Desk, desk, ownDesk, unplayed } from "./document.js";
import { chooseTool, offerTools, type Tool } from "./editor.js";
import { fields } from "./fields.js";

export interface Rules {
  /** The first is in hand. With none, the board can only be looked at. */
  tools: Tool[];
  showsAnswers?: boolean;
}

const isRevealed = signal(false);
export const isBorrowed = computed(() => desk.value !== ownDesk);

/** Whether the link asks for an activity, which may not have been fetched yet. */
export const isActivityLinked = computed(() => {
  const { lesson, set } = fields.value;
  return (lesson ?? set) !== undefined || purposeOf(fields.value) !== "explore";
});

export const areAnswersHidden = computed(() => (isBorrowed.value || isActivityLinked.value) && !isRevealed.value);

/**
 * Shows a board with an undo history of its own, after `moves` if an attempt is taken up again. The function
 * returned brings back the laboratory's board, attempt and history, unless another board has been borrowed since.
 */
export function borrow(setup: Setup, given: Rules, moves: Uint32Array = new Uint32Array()): () => void {
  const borrowed = new Desk().begin(after(unplayed(setup), moves, moves.length / 2));
  const use = (next: Desk, its: Rules | undefined) =>
    batch(() => {
      // To whoever follows the changes, this is another board, and not its last slide again.
      desk.value = next.begin(next.state.peek());
      chooseTool(its?.tools[0] ?? "slide");
      apply(its);
    });
  use(borrowed, given);
  return () => {
    if (desk.peek() === borrowed) use(ownDesk, undefined);
  };
}

function apply(rules: Rules | undefined): void {
  offerTools(rules?.tools);
  isRevealed.value = rules?.showsAnswers ?? false;
}

export function setRules(next: Rules): void {
  if (isBorrowed.peek()) batch(() => apply(next));
}
