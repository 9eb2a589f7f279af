import type { Metric } from "../engine/instance.js";
import { type PlainId, say } from "../engine/words.js";
import { metricInUse, ownMetric } from "../panels/counting.js";
import { closePlayer } from "../panels/player/playback.js";
import { setFields } from "../state/fields.js";
import { isChoosingMetric, METRICS } from "../state/metric.js";
import { Dialog } from "../ui/Dialog.js";
import { rich } from "../ui/rich.js";

const EXAMPLES: Record<Metric, PlainId> = {
  steps: "metric-steps-example",
  lines: "metric-lines-example",
  pieces: "metric-pieces-example",
};

export function MetricDialog() {
  const usual = ownMetric.value;
  const onClose = () => {
    isChoosingMetric.value = false;
  };
  function choose(chosen: Metric): void {
    // What is in the player was the shortest by another count.
    closePlayer();
    setFields({ metric: chosen === usual ? undefined : chosen });
  }
  return (
    <Dialog title={say("metric-dialog-title")} onClose={onClose}>
      {(Object.keys(METRICS) as Metric[]).map((each) => (
        <label key={each} class="metric-choice">
          <input type="radio" name="metric" checked={each === metricInUse.value} onChange={() => choose(each)} />
          <span>{rich("metric-choice", { name: say(METRICS[each].name), rule: say(METRICS[each].rule) })}</span>
          <span class="note">{say(EXAMPLES[each])}</span>
        </label>
      ))}
      <p class="note">{say("metric-scope")}</p>
    </Dialog>
  );
}
