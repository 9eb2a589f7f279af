// How long a shortest thorough test is. The rest is fetched only for a board whose tests can be counted.
import type { Extent } from "../../engine/instance.js";
import { mode } from "../../state/document.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Card } from "../../ui/Card.js";
import { lazy } from "../../ui/lazy.js";
import { extent, hasPositions, spell } from "../explore/extent.js";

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
      {extent.isHopeless ? (
        <p class="note">With {spell(extent.positions)} positions, they are beyond counting.</p>
      ) : (
        <Count />
      )}
      {extent.fitsTest && canMove && <Trials extent={extent} />}
    </>
  );
}
