// Shows one move. Hints follow one plan for as long as the player does: the first moves of separate solutions
// could lead in a circle.
import { computed, signal } from "@preact/signals";
import type { Marks } from "../../board/marks.js";
import { reveal } from "../../board/viewport.js";
import { type Layout, type Setup, type Solved, withCore } from "../../engine/instance.js";
import { labelAt, rowOf } from "../../engine/layout.js";
import { type Moment, moment, sameSetup, setup, trail } from "../../state/document.js";
import { isGoalShown } from "../../state/editor.js";
import { type Notice, notice, notify } from "../../state/notices.js";
import { counted } from "../../ui/words.js";
import { pause } from "../player/playback.js";
import { lengthOf, Search } from "./search.js";

/** Milliseconds of search for a plan. */
const THINKING_TIME = 800;

let plan: { from: Moment; solution: Solved } | undefined;

const hint = signal<{ setup: Setup; from: number; to: number; words?: Notice } | undefined>(undefined);

export const hintMarks = computed((): Marks | undefined => {
  if (hint.value?.setup !== setup.value || isGoalShown.value) return undefined;
  const { from, to } = hint.value;
  return { outlines: [{ cells: [from], tone: "info" }], arrows: [{ from, to, tone: "info" }] };
});

export function rememberPlan(from: Moment, solution: Solved): void {
  plan = { from, solution };
}

export function giveHint(): void {
  pause();
  const made = madeOfPlan();
  if (plan && made !== undefined) show(plan.solution, made);
  else void makePlan(moment.peek());
}

async function makePlan(from: Moment): Promise<void> {
  const solution = await new Search(from.setup).run(THINKING_TIME);
  if (!solution || lengthOf(solution) === 0) return;
  rememberPlan(from, solution);
  show(solution, 0);
}

/** How many of the plan's moves lead to the present position, if it is on their way. */
function madeOfPlan(): number | undefined {
  if (!plan) return undefined;
  const { from, solution } = plan;
  const made = (trail.peek()?.count ?? 0) - (from.trail?.count ?? 0);
  if (made < 0 || made >= lengthOf(solution)) return undefined;
  const board = withCore((core) => core.play(from.setup, solution.moves.subarray(0, 2 * made)));
  return sameSetup({ ...from.setup, board }, setup.peek()) ? made : undefined;
}

function show(solution: Solved, made: number): void {
  const [from = 0, to = 0] = solution.moves.subarray(2 * made);
  const { board } = setup.peek();
  reveal(from, true);
  const left = `${solution.shortest ? "" : "at most "}${counted(lengthOf(solution) - made, "move")}`;
  notify(`Slide ${labelAt(board, from)} ${direction(board, from, to)}. The goal is ${left} away.`);
  hint.value = { setup: setup.peek(), from, to, words: notice.peek() };
}

function direction(board: Layout, from: number, to: number): string {
  if (rowOf(board, from) === rowOf(board, to)) return to < from ? "left" : "right";
  return to < from ? "up" : "down";
}

/** A hint and its words last until the board changes. */
export function dropOldHint(): void {
  const given = hint.value;
  if (!given || given.setup === setup.value) return;
  if (notice.peek() === given.words) notice.value = undefined;
  hint.value = undefined;
}
