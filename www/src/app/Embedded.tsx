// The compact view for a frame on another page: a board to slide, its verdict, and the way to the whole laboratory.
import { computed } from "@preact/signals";
import { BoardView } from "../board/BoardView.js";
import { Thumbnail } from "../board/Thumbnail.js";
import { TilingsLine } from "../kinds/dominoes/index.js";
import { verdict } from "../kinds/tiles/verdict/question.js";
import { VerdictLine } from "../kinds/tiles/verdict/VerdictCard.js";
import { Player } from "../panels/player/Player.js";
import { addressOf, brokenLink } from "../state/address.js";
import { canRedo, canUndo, goal, mode, redo, setup, undo } from "../state/document.js";
import { params, view } from "../state/params.js";
import { ask } from "../state/question.js";
import { areAnswersHidden } from "../state/secrecy.js";
import { IconButton } from "../ui/Icon.js";
import { Menu } from "../ui/Menu.js";
import { MoveCounter } from "./MoveCounter.js";
import "./embedded.css";

export const isEmbedded = computed(() => view.value === "embed");

const otherParams = computed(() => [...params.value].filter(([key]) => key !== "view"));
const fullPage = ask("quick", "toLink", () => [setup.value, otherParams.value]);

function Verdict() {
  const isTiles = mode.value === "tiles";
  const isHidden = areAnswersHidden.value;
  const found = isHidden ? undefined : verdict.result.value;
  return (
    <div class="embedded-verdict" data-result={found && "solvable"} data-value={found && String(found.solvable)}>
      {isHidden && <strong>{isTiles ? "Can it reach the goal?" : "Can dominoes cover it?"}</strong>}
      {!isHidden && (isTiles ? <VerdictLine /> : <TilingsLine />)}
    </div>
  );
}

export function Embedded() {
  const link = fullPage.answer.value;
  // An outdated link is one slide behind, which is better than a link that flickers.
  const fragment = link.status === "working" ? link.outdated : fullPage.result.value;
  const target = goal.value;
  if (brokenLink.value) return <main class="embedded" />;
  return (
    <main class="embedded">
      <h1 class="visually-hidden">A sliding puzzle</h1>
      <Verdict />
      <BoardView />
      <Player />
      <div class="row spread">
        <div class="row">
          <IconButton icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
          <IconButton icon="redo" label="Redo" disabled={!canRedo.value} onClick={redo} />
          {target && (
            <Menu button="Goal" label="Goal">
              {() => <Thumbnail board={target} label="The goal" width={250} />}
            </Menu>
          )}
          <MoveCounter />
        </div>
        <a href={addressOf(fragment ?? "")} target="_blank" rel="noopener">
          {areAnswersHidden.value ? "Guess in slidelab" : "Open in slidelab"}
        </a>
      </div>
    </main>
  );
}
