// How long a shortest thorough test is. The rest is fetched only for a board whose tests can be counted.
import type { Extent } from "../../engine/instance.js";
import { latestOf } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Fold } from "../../ui/Fold.js";
import { lazy } from "../../ui/lazy.js";
import { stepWord } from "../counting.js";
import { AllDigits } from "../explore/AllDigits.js";
import { extent, SHORT_DIGITS, spell } from "../explore/extent.js";

const Count = lazy(async () => (await import("./Count.js")).Count);
const Total = lazy(async () => (await import("./Count.js")).Total);
const Trials = lazy(async () => (await import("./Trials.js")).Trials);

export function TestsFold() {
  const found = latestOf(extent);
  return (
    <Fold title="Thorough tests" value={found && (found.isHopeless ? <span>too many to count</span> : <Total />)}>
      <p class="note">Shortest ways to try every {stepWord.value} from every position.</p>
      <AnswerView question={extent}>{(found) => <Tests extent={found} />}</AnswerView>
    </Fold>
  );
}

function Tests({ extent }: { extent: Extent }) {
  const canMove = extent.moves.digits !== "0";
  return (
    <>
      <p>
        {canMove ? (
          <>
            Each is <strong>{spell(extent.moves)}</strong> {stepWord.value}s long.
          </>
        ) : (
          "Nothing can move, so the only test is to do nothing."
        )}
      </p>
      {extent.moves.digitCount > SHORT_DIGITS && <AllDigits call="testLengthDigits" name="Test length" />}
      {extent.isHopeless ? <p class="note">There are too many of them to count.</p> : <Count />}
      {extent.fitsTest && canMove && <Trials extent={extent} />}
    </>
  );
}
