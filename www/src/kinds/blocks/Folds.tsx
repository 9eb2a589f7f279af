import { extent, spell } from "../../panels/explore/extent.js";
import { MapAndDistances, type Smaller } from "../../panels/explore/MapCard.js";
import { TestsFold } from "../../panels/tests/TestsFold.js";
import { isBorrowed } from "../../state/activity.js";
import { isBuilding } from "../../state/editor.js";
import { Brief, Result } from "../../ui/AnswerView.js";
import { Fold } from "../../ui/Fold.js";
import { Design } from "./Design.js";
import { HUARONG_DAO } from "./firstBoard.js";

const SMALLER: Smaller = { map: ["Huarong Dao", HUARONG_DAO], distances: ["Huarong Dao", HUARONG_DAO] };

function Total() {
  return (
    <Brief question={extent}>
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
  return (
    <>
      {!isBorrowed.value && (
        <Fold title="For puzzle makers" value={<span class="note">make it harder</span>}>
          <Design />
        </Fold>
      )}
      <Fold title="Reachable positions" value={!isBuilding.value && <Total />} linkedBy={["map", "distances"]}>
        <p class="note">
          {isBuilding.value && (
            <>
              Positions: <Total />.{" "}
            </>
          )}
          Pieces of one shape count as the same, unless the goal names them.
        </p>
        <MapAndDistances smaller={SMALLER} />
      </Fold>
      {!isBuilding.value && <TestsFold />}
    </>
  );
}
