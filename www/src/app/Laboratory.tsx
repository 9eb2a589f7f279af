// The main view: the board with its tools, and the answers beside it.
import { BoardView } from "../board/BoardView.js";
import { ArrivalCard } from "../exchange/in/ArrivalCard.js";
import { DominoBar, DominoOverlays, TilingsCard, TilingsLine } from "../kinds/dominoes/index.js";
import { TotalCard } from "../kinds/tiles/total/TotalCard.js";
import { VerdictCard, VerdictLine } from "../kinds/tiles/verdict/VerdictCard.js";
import { MeterCard } from "../kinds/tiles/why/MeterCard.js";
import { Overlays } from "../kinds/tiles/why/Overlays.js";
import { MapCard } from "../panels/explore/MapCard.js";
import { ScrambleButtons } from "../panels/explore/ScrambleButtons.js";
import { MovesButton, Player } from "../panels/player/Player.js";
import { SolveButtons } from "../panels/solve/SolveButtons.js";
import { TestsCard } from "../panels/tests/TestsCard.js";
import { mode } from "../state/document.js";
import { isGoalShown } from "../state/editor.js";
import { areAnswersHidden } from "../state/secrecy.js";
import { Guide } from "../teaching/Guide.js";
import { GoalChoice } from "./GoalChoice.js";
import { Toolbar } from "./Toolbar.js";

export function Laboratory() {
  const isTiles = mode.value === "tiles";
  const showsAnswers = !areAnswersHidden.value;
  return (
    <main class="laboratory">
      <div class="guide stack">
        <Guide />
        <ArrivalCard />
      </div>
      {showsAnswers && (
        <div class="verdict-line" aria-hidden="true">
          {isTiles ? <VerdictLine /> : <TilingsLine />}
        </div>
      )}
      <section class="stage" aria-label="Board and tools">
        <Toolbar />
        <BoardView />
        <Player />
        <div class="play-bar">
          <div class="row">
            {isTiles ? <ScrambleButtons /> : <DominoBar />}
            {isTiles && showsAnswers && <SolveButtons />}
            <MovesButton />
          </div>
          {isGoalShown.value ? <GoalChoice /> : showsAnswers && (isTiles ? <Overlays /> : <DominoOverlays />)}
        </div>
      </section>
      {showsAnswers && (
        <div class="answers stack">
          {isTiles ? <VerdictCard /> : <TilingsCard />}
          {isTiles && <MeterCard />}
          {isTiles && <TotalCard />}
          <TestsCard />
          <MapCard />
        </div>
      )}
    </main>
  );
}
