// The compact view for a frame on another page: a board to slide, its verdict, and the way to the whole laboratory.

import { computed } from "@preact/signals";
import { BoardView } from "../board/BoardView.js";
import { Thumbnail } from "../board/Thumbnail.js";
import { pairsOf } from "../engine/link.js";
import { say } from "../engine/words.js";
import { kind } from "../kinds/index.js";
import { Player } from "../panels/player/Player.js";
import { areAnswersHidden, isActivityLinked } from "../state/activity.js";
import { brokenLink } from "../state/address.js";
import { goal, laboratory } from "../state/document.js";
import { fields } from "../state/fields.js";
import { addressOf } from "../state/links.js";
import { ask, latestOf } from "../state/query.js";
import { Guide } from "../teaching/Guide.js";
import { Menu } from "../ui/Menu.js";
import { Attempt } from "./Status.js";
import { Tools } from "./Tools.js";
import "./embedded.css";

const otherFields = computed(() => pairsOf({ ...fields.value, view: undefined }));
const fullPage = ask("quick", "toLink", () => [laboratory.value, otherFields.value]);

export function Embedded() {
  const [{ Line }, target] = [kind.value, goal.value];
  if (brokenLink.value) return <main class="embedded" />;
  return (
    <main class="embedded">
      <h1 class="visually-hidden">{say("embedded-heading")}</h1>
      {!areAnswersHidden.value && (
        <div class="embedded-verdict">
          <Line isResult />
        </div>
      )}
      <BoardView />
      <div class="desk">
        <Player />
        <Tools />
        {isActivityLinked.value && <Guide />}
      </div>
      <div class="row">
        {target && (
          <Menu button={say("label-goal")} label={say("label-goal")}>
            {() => <Thumbnail board={target} label={say("status-goal")} width={250} />}
          </Menu>
        )}
        <a href={addressOf(latestOf(fullPage) ?? "")} target="_blank" rel="noopener">
          {say("embedded-open")}
        </a>
        <Attempt />
      </div>
    </main>
  );
}
