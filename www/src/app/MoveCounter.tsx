import { isAtGoal, mode, trail } from "../state/document.js";
import { counted } from "../ui/words.js";

export function MoveCounter() {
  const count = trail.value?.count ?? 0;
  const isWon = count > 0 && isAtGoal.value;
  const byHand = trail.value?.byHand ?? 0;
  const moves = counted(count, "move") + (byHand < count ? `, ${byHand || "none"} by hand` : "");
  if (mode.value === "dominoes" && count === 0) return null;
  return (
    <p class="move-counter">
      {!isWon && <span class="note">{moves}</span>}
      <strong class="good" role="status">
        {isWon && `✓ Goal reached in ${moves}`}
      </strong>
    </p>
  );
}
