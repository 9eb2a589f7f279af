// The line above the board: what it shows, how the attempt stands, and the ways back.
import { kind } from "../kinds/index.js";
import { restart } from "../state/actions.js";
import { areAnswersHidden, isBorrowed } from "../state/activity.js";
import { canRedo, canUndo, countMoves, isAtGoal, movesMade, redo, trail, undo } from "../state/document.js";
import { isGoalShown } from "../state/editor.js";
import { IconButton } from "../ui/Icon.js";
import { counted } from "../ui/words.js";

export function Status() {
  const { Line } = kind.value;
  return (
    <div class="status">
      {isGoalShown.value && <strong class="goal-sign">The goal</strong>}
      {!areAnswersHidden.value && (
        <div class="verdict-line" aria-hidden="true">
          <Line />
        </div>
      )}
      <Attempt />
    </div>
  );
}

/** Steps up to which they are grouped into moves again after every slide. */
const MOST_COUNTED = 10_000;

export function Attempt() {
  const { count = 0, byHand = 0 } = (!isGoalShown.value && trail.value) || {};
  const length = count > 0 && count <= MOST_COUNTED ? counted(countMoves(movesMade()), "move") : counted(count, "step");
  const moves = byHand < count ? `${length}, ${byHand ? "not all" : "none"} by hand` : length;
  const isWon = count > 0 && isAtGoal.value;
  return (
    <div class="attempt">
      <p class="move-counter">
        {count > 0 && !isWon && <span class="note">{moves}</span>}
        <strong class="good" role="status">
          {isWon && `✓ Goal reached in ${moves}`}
        </strong>
      </p>
      {count > 0 && !isBorrowed.value && <IconButton icon="restart" label="Back to the start" onClick={restart} />}
      {(canUndo.value || canRedo.value) && (
        <>
          <IconButton icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
          <IconButton icon="redo" label="Redo" disabled={!canRedo.value} onClick={redo} />
        </>
      )}
    </div>
  );
}
