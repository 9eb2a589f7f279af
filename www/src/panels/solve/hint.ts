// Shows one move. Hints follow one plan for as long as the user does: the first moves of separate solutions
// could lead in a circle.

import { computed, signal } from "@preact/signals";
import { describePlace } from "../../board/describe.js";
import type { Marks } from "../../board/marks.js";
import { reveal } from "../../board/viewport.js";
import { type Direction, type Setup, type Solved, withCore } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { labelAt, pairsIn } from "../../engine/layout.js";
import { say, sentences } from "../../engine/words.js";
import { countMoves, type Moment, moment, sameSetup, setup, trail } from "../../state/document.js";
import { isGoalShown } from "../../state/editor.js";
import { metric } from "../../state/metric.js";
import { type Notice, notice, notify } from "../../state/notices.js";
import { currentPlan } from "../../state/plan.js";
import { pause, playback } from "../player/playback.js";
import { startSearch, startStoppable } from "./search.js";

/** Milliseconds of search for a plan. */
const THINKING_TIME = 800;

/** Steps that are looked at for one move. */
const LONGEST_MOVE = 2000;

/** `beside` is what the player held when it was given. */
const hint = signal<{ setup: Setup; marks: Marks; words?: Notice; beside?: Uint32Array } | undefined>(undefined);

export const hintMarks = computed(() =>
  hint.value?.setup === setup.value && !isGoalShown.value ? hint.value.marks : undefined,
);

/** The moves that hints follow. An opening has only the first ones of its solution, and so no length. */
type Plan = { from: Moment; solution: Pick<Solved, "moves"> | Solved };

let opening: Plan | undefined;

export function giveHint(): void {
  pause();
  for (const plan of [currentPlan(), opening]) {
    const made = plan && madeOf(plan);
    if (plan && made !== undefined) return void show(plan, made);
  }
  makePlan(moment.peek());
}

function makePlan(from: Moment): void {
  const search = () =>
    startSearch({ from, metric: metric.peek(), time: THINKING_TIME }, (solution) => {
      if (solution.length > 0) show({ from, solution }, 0);
    });
  startStoppable(
    (options) => run("solve", "opening", [from.setup], options),
    (moves) => {
      opening = moves && { from, solution: { moves } };
      if (opening) show(opening, 0);
      else search();
    },
  );
}

/** How many of a plan's steps lead to the present position, if it is on their way. */
function madeOf({ from, solution }: Plan): number | undefined {
  const made = (trail.peek()?.count ?? 0) - (from.trail?.count ?? 0);
  if (made < 0 || 2 * made >= solution.moves.length) return undefined;
  const board = withCore((core) => core.play(from.setup, solution.moves.subarray(0, 2 * made)));
  return sameSetup({ ...from.setup, board }, setup.peek()) ? made : undefined;
}

function show({ solution }: Plan, made: number): void {
  const [now, rest] = [setup.peek(), solution.moves.subarray(2 * made)];
  const [end = 1] = withCore((core) => core.moveEnds(now, rest.subarray(0, 2 * LONGEST_MOVE), metric.peek()));
  const move = rest.subarray(0, 2 * end);
  reveal(move[0] ?? 0, true);
  const reason = end === 1 && withCore((core) => core.hintReason(now, rest.subarray(0, 2 * LONGEST_MOVE)));
  const distance =
    "length" in solution &&
    say("hint-distance", { count: made ? countMoves(rest) : solution.length, exact: solution.shortest });
  notify(sentences([describeMove(now, move), reason, distance]));
  hint.value = { setup: now, marks: marksOf(now, move), words: notice.peek(), beside: playback.peek()?.moves };
}

/** Outlines what moves. The arrow starts on a cell at its front, so that it points out of the outline. */
function marksOf(now: Setup, move: Uint32Array): Marks {
  const shifts = withCore((core) => core.shifts(now, move));
  const [cells, ends] = [shifts.filter((_, index) => index % 2 === 0), shifts.filter((_, index) => index % 2 === 1)];
  const leading = ends.findIndex((cell) => !cells.includes(cell));
  return {
    outlines: [{ cells, tone: "info", isOneShape: cells.length > 1 }],
    arrows: [{ from: cells[leading] ?? 0, to: ends[leading] ?? 0, tone: "info" }],
  };
}

/** "Slide A down 2, then left." or, where a row of tiles goes at once, "Push 7 left." */
export function describeMove(now: Setup, move: Uint32Array): string {
  const [{ board }, steps, ways] = [now, pairsIn(move), withCore((core) => core.directions(now, move))];
  const isPush = move.length > 2 && move[2] !== move[1];
  if (ways.length === 0) {
    const [[from = 0] = [], [, to = 0] = []] = [steps.at(isPush ? -1 : 0), steps.at(-1)];
    return say("hint-slide-to", { piece: labelAt(board, from), place: describePlace(board, to) });
  }
  const legs: { way: Direction; cells: number }[] = [];
  for (const way of ways) {
    const last = legs.at(-1);
    if (last?.way === way) last.cells++;
    else legs.push({ way, cells: 1 });
  }
  if (isPush) {
    return say("hint-push", { piece: labelAt(board, move.at(-2) ?? 0), way: legs[0]?.way ?? "up" });
  }
  const route = legs.map((leg) => say("hint-leg", leg)).reduce((before, next) => say("hint-route", { before, next }));
  return say("hint-slide", { piece: labelAt(board, move[0] ?? 0), route });
}

/** A hint and its words last until the board changes, or the player opens with moves of its own. */
export function dropOldHint(): void {
  const given = hint.value;
  if (!given || (given.setup === setup.value && given.beside === playback.value?.moves)) return;
  if (notice.peek() === given.words) notice.value = undefined;
  hint.value = undefined;
}
