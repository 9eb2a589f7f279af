// The main view. The board stays in view; the controls and the answers beside or under it scroll.

import { BoardView } from "../board/BoardView.js";
import { say } from "../engine/words.js";
import { ArrivalCard } from "../exchange/in/ArrivalCard.js";
import { kind } from "../kinds/index.js";
import { isWalking } from "../panels/explore/lit.js";
import { Player } from "../panels/player/Player.js";
import { playback } from "../panels/player/playback.js";
import { areAnswersHidden, isLaboratory } from "../state/activity.js";
import { isBuilding } from "../state/editor.js";
import { isChoosingMetric } from "../state/metric.js";
import { Guide } from "../teaching/Guide.js";
import { Waiting } from "../ui/AnswerView.js";
import { lazy } from "../ui/lazy.js";
import { MoreMenu } from "./MoreMenu.js";
import { Status } from "./Status.js";
import { Advice, Tools } from "./Tools.js";

const BuildCard = lazy(async () => (await import("./BuildCard.js")).BuildCard);
const MetricDialog = lazy(async () => (await import("./MetricDialog.js")).MetricDialog);
export const Walk = lazy(async () => (await import("../panels/tests/Walk.js")).Walk);

export function Laboratory() {
  const { Verdict, Folds, Gauge } = kind.value;
  const showsAnswers = !areAnswersHidden.value;
  return (
    <main class="laboratory">
      <section class="stage" aria-label={say("label-board")}>
        <Status />
        <BoardView />
        {Gauge && isLaboratory.value && <Gauge />}
      </section>
      <div class="desk">
        <Controls />
        <div class="side stack">
          <div class="guide stack">
            <Guide />
            <ArrivalCard />
          </div>
          {isBuilding.value && <BuildCard />}
          {showsAnswers && (
            <div class="answers stack">
              <Verdict />
              <div class="folds">
                <Folds />
              </div>
            </div>
          )}
        </div>
      </div>
      {isChoosingMetric.value && <MetricDialog />}
    </main>
  );
}

/** The controls of the present activity: playing, building, watching moves, walking a test, or a lesson's tools. */
function Controls() {
  const { Actions } = kind.value;
  const isPlaying = !isBuilding.value;
  const walks = isWalking.value && isPlaying && !areAnswersHidden.value;
  return (
    <section class="controls" aria-label={say("controls")} data-board-keys>
      <Player />
      <Waiting />
      {walks && <Walk />}
      {/* Hidden rather than gone, since the search that fills the player belongs to these buttons. */}
      <div class="play-bar" data-repeats hidden={walks || playback.value !== undefined}>
        <div class="row">
          <Tools />
          {isPlaying && <Actions />}
          {isPlaying && isLaboratory.value && <MoreMenu />}
        </div>
        <Advice />
      </div>
    </section>
  );
}
