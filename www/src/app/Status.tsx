// The line above the board: what it shows, how the attempt stands, and the ways back.
import { say } from "../engine/words.js";
import { kind } from "../kinds/index.js";
import { restart } from "../state/actions.js";
import { areAnswersHidden, isBorrowed } from "../state/activity.js";
import { canRedo, canUndo, countMoves, isAtGoal, movesMade, redo, trail, undo } from "../state/document.js";
import { isGoalShown } from "../state/editor.js";
import { IconButton } from "../ui/Icon.js";

export function Status() {
  const { Line, Invitation } = kind.value;
  return (
    <div class="status">
      {isGoalShown.value && <strong class="goal-sign">{say("status-goal")}</strong>}
      {Invitation && <Invitation />}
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
  const isGrouped = count > 0 && count <= MOST_COUNTED;
  const made = {
    count: isGrouped ? countMoves(movesMade()) : count,
    unit: isGrouped ? "moves" : "steps",
    hand: byHand >= count ? "all" : byHand ? "some" : "none",
  };
  const isWon = count > 0 && isAtGoal.value;
  return (
    <div class="attempt">
      <p class="move-counter">
        {count > 0 && !isWon && <span class="note">{say("status-made", made)}</span>}
        <strong class="good" role="status">
          {isWon && say("status-reached", made)}
        </strong>
      </p>
      {count > 0 && !isBorrowed.value && <IconButton icon="restart" label={say("status-restart")} onClick={restart} />}
      {(canUndo.value || canRedo.value) && (
        <>
          <IconButton icon="undo" label={say("undo")} disabled={!canUndo.value} onClick={undo} />
          <IconButton icon="redo" label={say("status-redo")} disabled={!canRedo.value} onClick={redo} />
        </>
      )}
    </div>
  );
}
