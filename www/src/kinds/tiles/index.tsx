// Tiles on the page. What the first screen does not show is fetched when it is asked for.
import { say } from "../../engine/words.js";
import { MapAndDistances, type Smaller } from "../../panels/explore/MapCard.js";
import { ScrambleButton } from "../../panels/explore/ScrambleButton.js";
import { SolveButtons } from "../../panels/solve/SolveButtons.js";
import { TestsFold } from "../../panels/tests/TestsFold.js";
import { areAnswersHidden, isBorrowed } from "../../state/activity.js";
import { linked, setFields } from "../../state/fields.js";
import { latestOf } from "../../state/query.js";
import { Asked, Fold } from "../../ui/Fold.js";
import { lazy } from "../../ui/lazy.js";
import { MenuItem } from "../../ui/Menu.js";
import type { Kind } from "../kind.js";
import { tilesBoard } from "./board.js";
import { verdict } from "./queries.js";
import { Total, TotalWorking } from "./total/Total.js";
import { RoomsOverlay } from "./verdict/RoomsOverlay.js";
import { VerdictCard, VerdictLine } from "./verdict/VerdictCard.js";

const Parity = lazy(async () => (await import("./why/Parity.js")).Parity);

const SearchCard = lazy(async () => (await import("./search/SearchCard.js")).SearchCard);

const [linkedSearch, linkedShow] = [linked("search"), linked("show")];

const smaller = (): Smaller => ({
  map: [say("tiles-smaller-for-map"), "#b=1,2,3/4,5,."],
  distances: [say("tiles-smaller-for-distances"), "#b=1,2,3/4,5,6/7,8,."],
});

function Actions() {
  if (areAnswersHidden.value) return null;
  return (
    <>
      {!isBorrowed.value && <ScrambleButton />}
      {latestOf(verdict)?.solvable && <SolveButtons isSolved={verdict.result.value?.solved ?? false} />}
    </>
  );
}

const Verdict = () => (
  <>
    {linkedSearch.value !== undefined && <SearchCard />}
    <VerdictCard />
  </>
);

const FramedVerdict = () => (
  <>
    {linkedSearch.value !== undefined && <SearchCard />}
    {linkedShow.value === "rooms" && <RoomsOverlay />}
  </>
);

function Folds() {
  return (
    <>
      {!latestOf(verdict)?.hasFreeCells && (
        <Fold
          title={say("topic-parity")}
          value={<span class="note">{say("tiles-parity-topics")}</span>}
          linkedBy={["show", "meter", "permutations"]}
        >
          <Parity />
        </Fold>
      )}
      <Fold title={say("total-title")} value={<Total />} linkedBy={["map", "distances"]}>
        <Asked>
          <TotalWorking />
        </Asked>
        <MapAndDistances smaller={smaller()} />
      </Fold>
      <TestsFold />
    </>
  );
}

export const tiles: Kind = {
  ...tilesBoard,
  get name() {
    return say("tiles-name");
  },
  firstBoard: "#b=1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,.",
  Line: VerdictLine,
  Actions,
  mixing: {
    title: "tiles-mixing",
    Form: lazy(async () => (await import("../../panels/explore/ScrambleChoices.js")).ScrambleChoices),
  },
  Building: lazy(async () => (await import("./Building.js")).Building),
  MoreItems: () => <MenuItem onClick={() => setFields({ search: "astar" })}>{say("tiles-watch-search")}</MenuItem>,
  Verdict,
  FramedVerdict,
  Folds,
};
