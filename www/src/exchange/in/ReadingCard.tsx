// How the board on the page was read, for as long as that may need correcting.
import type { ReadOptions } from "../../engine/instance.js";
import { areAnswersHidden } from "../../state/secrecy.js";
import { Card } from "../../ui/Card.js";
import { type Arrival, remember, showDraft } from "./arrival.js";
import { ContestCard } from "./ContestCard.js";
import { CONTESTS } from "./contests.js";
import { Assumptions, GoalChoice, OtherReadings } from "./Remarks.js";
import { receive } from "./receive.js";

export function ReadingCard({ arrival: { source, reading, alternatives } }: { arrival: Arrival }) {
  const contest = CONTESTS[reading.format];
  if (contest) return areAnswersHidden.value ? null : <ContestCard contest={contest} />;
  const isPlain = reading.assumptions.length + reading.warnings.length + Object.keys(source.options).length === 0;
  if (isPlain) return null;
  const onChoose = (options: ReadOptions) => receive({ ...source, options });
  return (
    <Card title={`How ${source.name ?? "your text"} was read`}>
      <Assumptions reading={reading} />
      {reading.warnings.map((warning) => (
        <p key={warning} class="callout">
          {warning}
        </p>
      ))}
      <OtherReadings reading={reading} alternatives={alternatives} options={source.options} onChoose={onChoose} />
      <GoalChoice reading={reading} options={source.options} onChoose={onChoose} />
      <div class="row spread">
        <button type="button" class="link" onClick={() => showDraft(source)}>
          Change the text
        </button>
        <button type="button" class="link" onClick={() => remember(undefined)}>
          That’s right
        </button>
      </div>
    </Card>
  );
}
