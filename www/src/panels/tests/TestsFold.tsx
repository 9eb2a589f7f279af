// How long a shortest thorough test is. The rest is fetched only for a board whose tests can be counted.
import type { Extent, Magnitude } from "../../engine/instance.js";
import { say } from "../../engine/words.js";
import { isFramed } from "../../state/fields.js";
import { latestOf } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Fold } from "../../ui/Fold.js";
import { lazy } from "../../ui/lazy.js";
import { rich } from "../../ui/rich.js";
import { magnitude } from "../../ui/words.js";
import { stepUnit } from "../counting.js";
import { AllDigits } from "../explore/AllDigits.js";
import { extent, SHORT_DIGITS } from "../explore/extent.js";

const Count = lazy(async () => (await import("./Count.js")).Count);
const Total = lazy(async () => (await import("./Count.js")).Total);
const Trials = lazy(async () => (await import("./Trials.js")).Trials);

/** A count that cannot be had needs no row. */
export function TestsFold() {
  const found = latestOf(extent);
  if (found ? found.isHopeless : extent.answer.value.status === "working") return null;
  return (
    <Fold title={say("lesson-tests-title")} value={found && <Total />}>
      <AnswerView query={extent}>{(found) => <Tests extent={found} />}</AnswerView>
    </Fold>
  );
}

/** What is known of such tests, to stand with the positions. */
export function UncountedTests() {
  const found = extent.result.value;
  if (!found?.isHopeless || isFramed.value) return null;
  return (
    <details>
      <summary>{say("lesson-tests-title")}</summary>
      <div class="stack">
        <Tests extent={found} />
      </div>
    </details>
  );
}

function describeLength({ digits, digitCount, log10 }: Magnitude) {
  const unit = stepUnit.value;
  return digits && digitCount <= SHORT_DIGITS
    ? rich("tests-length", { count: { digits }, unit })
    : rich("tests-length-rough", { magnitude: magnitude(log10), unit });
}

function Tests({ extent }: { extent: Extent }) {
  const canMove = extent.moves.digits !== "0";
  return (
    <>
      <p class="note">{say("tests-meaning", { unit: stepUnit.value })}</p>
      <p>{canMove ? describeLength(extent.moves) : say("tests-no-moves")}</p>
      {extent.moves.digitCount > SHORT_DIGITS && <AllDigits call="testLengthDigits" name={say("tests-length-name")} />}
      {extent.isHopeless ? <p class="note">{say("tests-too-many")}</p> : <Count />}
      {extent.fitsTest && canMove && <Trials extent={extent} />}
    </>
  );
}
