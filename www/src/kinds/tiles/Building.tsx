import { CellKind, type Layout } from "../../engine/instance.js";
import { kindOf } from "../../engine/layout.js";
import { chooseGoal, edit } from "../../state/actions.js";
import { puzzle } from "../../state/document.js";
import { build, isGoalShown } from "../../state/editor.js";
import { LabelledChoice } from "../../ui/Segmented.js";

const GOALS = [
  ["rows", "Rows"],
  ["blank-first", "Blank first"],
  ["snail", "Snail"],
  ["drawn", "Your own"],
] as const;

function freeBelowFirstRow({ cells, cols }: Layout): void {
  const firstOpen = cells.findIndex((code) => kindOf(code) !== CellKind.Wall);
  const below = (Math.floor(firstOpen / cols) + 1) * cols;
  edit({ paint: ["free", Array.from({ length: cells.length - below }, (_, index) => below + index)] });
}

export function Building() {
  const { board, drawnGoal, goalName } = puzzle.value;
  const choose = (choice: (typeof GOALS)[number][0]) => {
    if (choice === "drawn") build("goal");
    chooseGoal(choice);
  };
  return (
    <>
      <LabelledChoice label="Goal" choices={GOALS} chosen={drawnGoal ? "drawn" : goalName} onChoose={choose} />
      {isGoalShown.value ? (
        board.rows > 1 && (
          <button type="button" class="link note" onClick={() => freeBelowFirstRow(board)}>
            Ask for just the first row
          </button>
        )
      ) : (
        <button type="button" class="link note" onClick={() => edit("renumber")}>
          Renumber the tiles 1, 2, 3…
        </button>
      )}
    </>
  );
}
