// The player's two places on the page. What they show is fetched when it is first needed.
import { useEffect, useState } from "preact/hooks";
import { isDominoHalf, kindOf } from "../../engine/layout.js";
import { areAnswersHidden } from "../../state/activity.js";
import { mode, origin, replay } from "../../state/document.js";
import { param } from "../../state/params.js";
import { lazy } from "../../ui/lazy.js";
import { playback, showMoves } from "./playback.js";

const PlayerBar = lazy(async () => (await import("./PlayerBar.js")).PlayerBar);
const LinkedReplay = lazy(async () => (await import("./LinkedReplay.js")).LinkedReplay);
const MovesDialog = lazy(async () => (await import("./MovesDialog.js")).MovesDialog);

const linkedMoves = param("moves");

/** After a reload, opens the moves that were in the player. */
function resume(): void {
  const kept = replay.peek();
  if (!kept || playback.peek() || linkedMoves.peek() !== undefined) return;
  showMoves({ moves: kept.moves, caption: "The moves that you were watching." }, { from: kept.from, isResumed: true });
}

export function Player() {
  useEffect(resume, []);
  return (
    <>
      {linkedMoves.value !== undefined && !areAnswersHidden.value && <LinkedReplay text={linkedMoves.value} />}
      {playback.value && <PlayerBar shown={playback.value} />}
    </>
  );
}

export function MovesButton() {
  const [isOpen, setIsOpen] = useState(false);
  const hasPieces = mode.value === "tiles" || origin.value.board.cells.some((code) => isDominoHalf(kindOf(code)));
  if (!hasPieces || areAnswersHidden.value) return null;
  return (
    <>
      <button type="button" title="Paste, check or copy moves" onClick={() => setIsOpen(true)}>
        Moves…
      </button>
      {isOpen && <MovesDialog onClose={() => setIsOpen(false)} />}
    </>
  );
}
