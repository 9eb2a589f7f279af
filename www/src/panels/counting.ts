// How moves are counted on the board on screen.
import { computed } from "@preact/signals";
import { boardKind } from "../board/kind.js";
import { puzzle } from "../state/document.js";
import { metric } from "../state/metric.js";

export const metricInUse = computed(() => metric.value ?? boardKind(puzzle.value.board).metric);

/** For what is always counted in steps: a step is called a move only where it is one. */
export const stepWord = computed(() => (metricInUse.value === "steps" ? "move" : "step"));
