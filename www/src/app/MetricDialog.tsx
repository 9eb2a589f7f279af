import type { Metric } from "../engine/instance.js";
import { kind } from "../kinds/index.js";
import { closePlayer } from "../panels/player/playback.js";
import { isChoosingMetric, METRICS, metric } from "../state/metric.js";
import { setParams } from "../state/params.js";
import { Dialog } from "../ui/Dialog.js";

const EXAMPLES: Record<Metric, string> = {
  steps: "Two cells right and one down make 3 moves.",
  lines: "They make 2. With one empty cell, so does pushing a row of tiles and then a column.",
  pieces: "They make 1.",
};

export function MetricDialog() {
  const usual = kind.value.metric;
  const onClose = () => {
    isChoosingMetric.value = false;
  };
  function choose(chosen: Metric): void {
    // What is in the player was the shortest by another count.
    closePlayer();
    setParams({ metric: chosen === usual ? undefined : chosen });
  }
  return (
    <Dialog title="How moves are counted" onClose={onClose}>
      {(Object.keys(METRICS) as Metric[]).map((each) => (
        <label key={each} class="metric-choice">
          <input type="radio" name="metric" checked={each === (metric.value ?? usual)} onChange={() => choose(each)} />
          <span>
            <strong>{METRICS[each].name}.</strong> {METRICS[each].rule}
          </span>
          <span class="note">{EXAMPLES[each]}</span>
        </label>
      ))}
      <p class="note">This goes for the counter, hints, solutions and distances.</p>
    </Dialog>
  );
}
