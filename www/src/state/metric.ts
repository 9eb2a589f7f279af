// What counts as one move. It is part of the link, so that a shared board is counted as its sender counted it.
import { computed, signal } from "@preact/signals";
import type { Metric } from "../engine/instance.js";
import { param } from "./params.js";

export const METRICS: Record<Metric, { name: string; rule: string }> = {
  steps: { name: "Steps", rule: "A move is one piece going one cell." },
  lines: { name: "Lines", rule: "A move is one straight push, however far." },
  pieces: { name: "Pieces", rule: "A move is one piece going anywhere it can." },
};

const linked = param("metric");

/** Nothing for the one that is usual for the kind of puzzle. */
export const metric = computed(() => (Object.keys(METRICS) as Metric[]).find((each) => each === linked.value));

export const isChoosingMetric = signal(false);
