// What counts as one move. It is part of the link, so that a shared board is counted as its sender counted it.

import { computed, signal } from "@preact/signals";
import type { Metric } from "../engine/instance.js";
import { type PlainId, say } from "../engine/words.js";
import { param } from "./params.js";

const worded = (name: PlainId, rule: PlainId) => ({
  get name() {
    return say(name);
  },
  get rule() {
    return say(rule);
  },
});

export const METRICS: Record<Metric, { name: string; rule: string }> = {
  steps: worded("metric-steps-name", "metric-steps-rule"),
  lines: worded("metric-lines-name", "metric-lines-rule"),
  pieces: worded("metric-pieces-name", "metric-pieces-rule"),
};

const linked = param("metric");

/** The link's metric. Without one, each kind of puzzle counts in its usual way. */
export const metric = computed(() => (Object.keys(METRICS) as Metric[]).find((each) => each === linked.value));

export const isChoosingMetric = signal(false);
