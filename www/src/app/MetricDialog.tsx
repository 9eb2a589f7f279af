import type { Metric } from "../engine/instance.js";
import { metricInUse, ownMetric } from "../panels/counting.js";
import { closePlayer } from "../panels/player/playback.js";
import { isChoosingMetric, METRICS } from "../state/metric.js";
import { setParams } from "../state/params.js";
import { Dialog } from "../ui/Dialog.js";

const EXAMPLES: Record<Metric, string> = {
  steps: "Two cells right and one down: 3 moves.",
  lines: "The same trip: 2 moves. With one empty cell, a row of tiles pushed at once is 1.",
  pieces: "The same trip: 1 move.",
};

export function MetricDialog() {
  const usual = ownMetric.value;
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
          <input type="radio" name="metric" checked={each === metricInUse.value} onChange={() => choose(each)} />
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
