import { isAtGoal, mode, trail } from "../state/document.js";
import { counted } from "../ui/words.js";

export function MoveCounter() {
  const count = trail.value?.count ?? 0;
  const isWon = count > 0 && isAtGoal.value;
  if (mode.value === "dominoes" && count === 0) return null;
  return (
    <p class="move-counter">
      {!isWon && <span class="note">{counted(count, "move")}</span>}
      <strong class="good" role="status">
        {isWon && `✓ Goal reached in ${counted(count, "move")}`}
      </strong>
    </p>
  );
}
