import { chooseGoal, edit } from "../../state/actions.js";
import { puzzle } from "../../state/document.js";
import { isGoalShown } from "../../state/editor.js";
import { LabelledChoice } from "../../ui/Segmented.js";

const GOALS = [
  ["rows", "Rows"],
  ["blank-first", "Blank first"],
  ["snail", "Snail"],
  ["drawn", "Your own"],
] as const;

export function Building() {
  const { drawnGoal, goalName } = puzzle.value;
  return isGoalShown.value ? (
    <LabelledChoice label="Goal" choices={GOALS} chosen={drawnGoal ? "drawn" : goalName} onChoose={chooseGoal} />
  ) : (
    <button type="button" class="link note" onClick={() => edit("renumber")}>
      Renumber the tiles 1, 2, 3…
    </button>
  );
}
