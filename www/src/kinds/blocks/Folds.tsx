import { say } from "../../engine/words.js";
import { extent, spell } from "../../panels/explore/extent.js";
import { MapAndDistances } from "../../panels/explore/MapCard.js";
import { TestsFold, UncountedTests } from "../../panels/tests/TestsFold.js";
import { isBorrowed } from "../../state/activity.js";
import { isBuilding } from "../../state/editor.js";
import { Brief, Result } from "../../ui/AnswerView.js";
import { Asked, Fold } from "../../ui/Fold.js";
import { rich } from "../../ui/rich.js";
import { Design } from "./Design.js";
import { HUARONG_DAO } from "./firstBoard.js";

function Total() {
  return (
    <Brief query={extent}>
      {({ positions }) => (
        <Result name="reachable" value={positions.digits} class="">
          {spell(positions)}
        </Result>
      )}
    </Brief>
  );
}

/** A half-drawn board has a great many positions, so while it is being built they are counted only on request. */
export function Folds() {
  const small = [say("exhibit-huarong-dao-title"), HUARONG_DAO] as const;
  return (
    <>
      {!isBorrowed.value && (
        <Fold title={say("design-title")} value={<span class="note">{say("design-brief")}</span>}>
          <Design />
        </Fold>
      )}
      <Fold title={say("total-title")} value={!isBuilding.value && <Total />} linkedBy={["map", "distances"]}>
        <Asked>
          <p class="note">
            {isBuilding.value && rich("blocks-positions", { total: <Total /> })} {say("blocks-alike")}
          </p>
        </Asked>
        <MapAndDistances smaller={{ map: small, distances: small }} />
        <UncountedTests />
      </Fold>
      {!isBuilding.value && <TestsFold />}
    </>
  );
}
