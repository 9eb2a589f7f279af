// How long a shortest thorough test is. The rest is fetched only for a board whose tests can be counted.
import { signal } from "@preact/signals";
import type { Extent, Setup } from "../../engine/instance.js";
import { mode, origin } from "../../state/document.js";
import { ask } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Card } from "../../ui/Card.js";
import { Digits } from "../../ui/Digits.js";
import { lazy } from "../../ui/lazy.js";
import { extent, hasPositions, SHORT_DIGITS, spell } from "../explore/extent.js";

const Count = lazy(async () => (await import("./Count.js")).Count);
const Trials = lazy(async () => (await import("./Trials.js")).Trials);

export function TestsCard() {
  const answer = extent.answer.value;
  const hasExtent = answer.status === "done" || (answer.status === "working" && answer.outdated);
  // The map's card shows how the search among dominoes is going.
  if (!hasPositions.value || (mode.value === "dominoes" && !hasExtent)) return null;
  return (
    <Card title="Thorough tests">
      <p class="note">Shortest ways to try every move from every position.</p>
      <AnswerView question={extent}>{(found) => <Tests extent={found} />}</AnswerView>
    </Card>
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
const length = ask("tests", "testLengthDigits", () => (spelledOut.value === origin.value ? [origin.value] : undefined));

function ExactLength() {
  const isOpen = spelledOut.value === origin.value;
  const toggle = () => {
    spelledOut.value = isOpen ? undefined : origin.value;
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
