import { chooseGoal, edit } from "../../state/actions.js";
import { puzzle } from "../../state/document.js";
import { build } from "../../state/editor.js";
import { LabelledChoice } from "../../ui/Segmented.js";

const GOALS = [
  ["rows", "Rows"],
  ["blank-first", "Blank first"],
  ["snail", "Snail"],
  ["drawn", "Your own"],
] as const;

export function Building() {
  const { drawnGoal, goalName } = puzzle.value;
  const choose = (choice: (typeof GOALS)[number][0]) => {
    if (choice === "drawn") build("goal");
    chooseGoal(choice);
  };
  return (
    <>
      <LabelledChoice label="Goal" choices={GOALS} chosen={drawnGoal ? "drawn" : goalName} onChoose={choose} />
      <button type="button" class="link note" onClick={() => edit("renumber")}>
        Renumber the tiles 1, 2, 3…
      </button>
    </>
  );
}
