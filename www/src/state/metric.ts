// What counts as one move. It is part of the link, so that a shared board is counted as its sender counted it.

import { computed, signal } from "@preact/signals";
import type { Metric } from "../engine/instance.js";
import type { PlainId } from "../engine/words.js";
import { puzzleFields } from "./fields.js";

export const METRICS: Record<Metric, { name: PlainId; rule: PlainId }> = {
  steps: { name: "metric-steps-name", rule: "metric-steps-rule" },
  lines: { name: "metric-lines-name", rule: "metric-lines-rule" },
  pieces: { name: "metric-pieces-name", rule: "metric-pieces-rule" },
};

/** The link's metric. Without one, each kind of puzzle counts in its usual way. */
export const metric = computed(() => puzzleFields.value.metric);

export const isChoosingMetric = signal(false);
