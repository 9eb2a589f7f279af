import { numeral, say } from "../../engine/words.js";
import { extent, hasPositions } from "../../panels/explore/extent.js";
import { MapAndDistances, type Smaller } from "../../panels/explore/MapCard.js";
import { TestsFold } from "../../panels/tests/TestsFold.js";
import { latestOf } from "../../state/question.js";
import { Brief, Result } from "../../ui/AnswerView.js";
import { Fold } from "../../ui/Fold.js";
import { DominoOverlays } from "./DominoOverlays.js";
import { Pager } from "./Pager.js";

const SMALL = { offer: "dominoes-try-smaller", link: "#d=O<><>/^^<>^/vvO^v/<>OvO" } as const;
const SMALLER: Smaller = { map: SMALL, distances: SMALL };

export function DominoFolds() {
  const total = (
    <Brief question={extent}>
      {({ positions: { digits = "" } }) => (
        <Result name="reachable" value={digits} class="">
          {numeral(digits)}
        </Result>
      )}
    </Brief>
  );
  return (
    <>
      <DominoOverlays />
      <Pager />
      {hasPositions.value && (
        <Fold title={say("panel-reachable")} value={total} linkedBy={["map", "distances"]}>
          <MapAndDistances smaller={SMALLER} />
        </Fold>
      )}
      {latestOf(extent) && <TestsFold />}
    </>
  );
}
