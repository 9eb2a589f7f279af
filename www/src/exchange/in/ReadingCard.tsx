// How the board on the page was read, for as long as that may need correcting.
import { say } from "../../engine/words.js";
import { areAnswersHidden } from "../../state/activity.js";
import { Card } from "../../ui/Card.js";
import { type Arrival, remember, showDraft } from "./arrival.js";
import { ContestCard } from "./ContestCard.js";
import { isContest } from "./contests.js";
import { Choices, Notes, PassedOver } from "./Remarks.js";
import { receive, review } from "./receive.js";

export function ReadingCard({ arrival }: { arrival: Arrival }) {
  const { draft, source, reading, choices, passedOver, place, hasMoves, wasShown } = arrival;
  if (isContest(reading.format) && !place) return areAnswersHidden.value ? null : <ContestCard id={reading.format} />;
  const remarks = [...reading.assumptions, ...reading.warnings, ...passedOver, ...Object.keys(draft.options)];
  if (!place && !hasMoves && (wasShown || remarks.length === 0)) return null;
  return (
    <Card title={place ?? (source.name ? say("reading-card-file", { file: source.name }) : say("reading-card-text"))}>
      {hasMoves && !areAnswersHidden.value && (
        <p class="callout row spread">
          {say("reading-card-has-moves")}
          <button type="button" onClick={() => review(draft)}>
            {say("opening-review-moves")}
          </button>
        </p>
      )}
      <Notes reading={reading} />
      {!place && <PassedOver stretches={passedOver} />}
      {!place && (
        <Choices
          readings={[reading]}
          choices={choices}
          options={draft.options}
          onChoose={(options) => receive({ ...draft, options })}
        />
      )}
      <div class="row spread">
        <button type="button" class="link" onClick={() => showDraft(draft)}>
          {place ? say("reading-card-to-list") : say("reading-card-to-text")}
        </button>
        <button type="button" class="link" onClick={() => remember(undefined)}>
          {say("reading-card-accept")}
        </button>
      </div>
    </Card>
  );
}
