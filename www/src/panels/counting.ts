// How moves are counted on the board on screen.
import { computed } from "@preact/signals";
import { withStarter } from "../engine/stages.js";
import { mode } from "../state/document.js";
import { metric } from "../state/metric.js";

export const ownMetric = computed(() => withStarter((core) => core.ownMetric(mode.value)));

export const metricInUse = computed(() => metric.value ?? ownMetric.value);

/** The `$unit` of messages that always count steps: a step is called a move only where it is one. */
export const stepUnit = computed(() => (metricInUse.value === "steps" ? "move" : "step"));
