// What is asked of a board of blocks. Every slide can be taken back, so all of it is asked of the puzzle as it was set.
import { computed } from "@preact/signals";
import { mode, puzzle } from "../../state/document.js";
import { metric } from "../../state/metric.js";
import { ask } from "../../state/query.js";

/** The puzzle, once it has a goal. */
export const posed = computed(() => (mode.value === "blocks" && puzzle.value.drawnGoal ? puzzle.value : undefined));

export const verdict = ask("verdict", "reason", () => posed.value && [posed.value]);

export const isSolvable = computed(() => verdict.result.value?.kind === "solvable");

/** Milliseconds of search for a length that nobody has asked for. */
const UNASKED_TIME = 3000;

const request = computed(() => ({ shortest: true, metric: metric.value, timeLimit: UNASKED_TIME }));

export const shortest = ask("count", "solve", () =>
  posed.value && isSolvable.value ? [posed.value, request.value] : undefined,
);
