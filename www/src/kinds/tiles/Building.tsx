import { CellKind, type GoalName, type Layout } from "../../engine/instance.js";
import { kindOf } from "../../engine/layout.js";
import { chooseGoal, edit } from "../../state/actions.js";
import { puzzle } from "../../state/document.js";
import { build, isGoalShown } from "../../state/editor.js";
import { LabelledChoice } from "../../ui/Segmented.js";
import { GOAL_NAMES } from "../../ui/words.js";

const GOALS = Object.entries({ ...GOAL_NAMES, drawn: "Your own" }) as [GoalName | "drawn", string][];

function freeBelowFirstRow({ cells, cols }: Layout): void {
  const firstOpen = cells.findIndex((code) => kindOf(code) !== CellKind.Wall);
  const below = (Math.floor(firstOpen / cols) + 1) * cols;
  edit({ paint: ["free", Array.from({ length: cells.length - below }, (_, index) => below + index)] });
}

export function Building() {
  const { board, drawnGoal, goalName } = puzzle.value;
  const choose = (choice: GoalName | "drawn") => {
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
