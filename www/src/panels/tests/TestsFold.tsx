// How long a shortest thorough test is. The rest is fetched only for a board whose tests can be counted.
import { signal } from "@preact/signals";
import type { Extent, Setup } from "../../engine/instance.js";
import { puzzle } from "../../state/document.js";
import { ask, latestOf } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Digits } from "../../ui/Digits.js";
import { Fold } from "../../ui/Fold.js";
import { lazy } from "../../ui/lazy.js";
import { extent, SHORT_DIGITS, spell } from "../explore/extent.js";

const Count = lazy(async () => (await import("./Count.js")).Count);
const Total = lazy(async () => (await import("./Count.js")).Total);
const Trials = lazy(async () => (await import("./Trials.js")).Trials);

export function TestsFold() {
  const found = latestOf(extent);
  return (
    <Fold title="Thorough tests" value={found && (found.isHopeless ? <span>too many to count</span> : <Total />)}>
      <p class="note">Shortest ways to try every move from every position.</p>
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
            Each is <strong>{spell(extent.moves)}</strong> moves long.
          </>
        ) : (
          "Nothing can move, so the only test is to do nothing."
        )}
      </p>
      {extent.moves.digitCount > SHORT_DIGITS && <ExactLength />}
      {extent.isHopeless ? <p class="note">There are too many of them to count.</p> : <Count />}
      {extent.fitsTest && canMove && <Trials extent={extent} />}
    </>
  );
}

/** The board whose exact length was asked for. */
const spelledOut = signal<Setup | undefined>(undefined);
const length = ask("tests", "testLengthDigits", () => (spelledOut.value === puzzle.value ? [puzzle.value] : undefined));

function ExactLength() {
  const isOpen = spelledOut.value === puzzle.value;
  const toggle = () => {
    spelledOut.value = isOpen ? undefined : puzzle.value;
  };
  return (
    <>
      <button type="button" class="link note" aria-expanded={isOpen} onClick={toggle}>
        {isOpen ? "Hide the exact length" : "Show the exact length"}
      </button>
      <AnswerView question={length}>{(digits) => <Digits digits={digits} name="Test length" />}</AnswerView>
    </>
  );
}
