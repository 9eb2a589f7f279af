import { numeral, say } from "../../engine/words.js";
import { extent, hasPositions } from "../../panels/explore/extent.js";
import { MapAndDistances } from "../../panels/explore/MapCard.js";
import { TestsFold, UncountedTests } from "../../panels/tests/TestsFold.js";
import { latestOf } from "../../state/query.js";
import { Brief, Result } from "../../ui/AnswerView.js";
import { Asked, Fold } from "../../ui/Fold.js";
import { DominoOverlays } from "./DominoOverlays.js";
import { Pager } from "./Pager.js";

const SMALL_BOARD = "#d=O<><>/^^<>^/vvO^v/<>OvO";

export function DominoFolds() {
  const small = [say("dominoes-smaller"), SMALL_BOARD] as const;
  const total = (
    <Brief query={extent}>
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
      <Asked>
        <Pager />
      </Asked>
      {hasPositions.value && (
        <Fold title={say("total-title")} value={total} linkedBy={["map", "distances"]}>
          <MapAndDistances smaller={{ map: small, distances: small }} />
          <UncountedTests />
        </Fold>
      )}
      {latestOf(extent) && <TestsFold />}
    </>
  );
}
