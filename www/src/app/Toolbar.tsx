import type { Mode } from "../engine/instance.js";
import { ShapeMenu } from "../panels/dominoes/index.js";
import { chooseGoal } from "../state/actions.js";
import { canRedo, canUndo, mode, redo, setup, undo } from "../state/document.js";
import { held, isGoalShown, offeredTools, side, type Tool, tool } from "../state/editor.js";
import { IconButton } from "../ui/Icon.js";
import { Segmented } from "../ui/Segmented.js";
import { SizeMenu } from "./SizeMenu.js";

/** Each tool, its name, and a line on how to use it. */
const TOOLS: Record<Mode, [Tool, string, string][]> = {
  tiles: [
    ["slide", "Slide", "Click or drag a tile, or use the arrow keys."],
    ["swap", "Swap", "Pick two tiles to lift them out and swap them."],
    ["wall", "Wall", "Click or drag to build walls. Start on a wall to take walls away."],
    ["fill", "Tile", "Click or drag to add tiles. Click a tile to type its label."],
    ["empty", "Empty", "Click or drag to empty cells."],
    ["glue", "Glue", "Click or drag to glue tiles down, or to free them again."],
  ],
  dominoes: [
    ["slide", "Slide", "Drag across two free cells to lay a domino. Click a domino to slide it into a hole."],
    ["lay", "Lay", "Drag across two free cells to lay a domino. Click a domino to take it away."],
    ["wall", "Wall", "Click or drag to build walls. Start on a wall to take walls away."],
    ["empty", "Hole", "Click a cell to make it a hole, which no domino covers."],
    ["fill", "Erase", "Click or drag to free cells."],
  ],
};

const GOALS = [
  ["rows", "Rows"],
  ["blank-first", "Empty first"],
  ["snail", "Snail"],
  ["drawn", "Your own"],
] as const;

export function Toolbar() {
  const offered = offeredTools.value;
  const tools = TOOLS[mode.value].filter(([name]) => offered?.includes(name) ?? true);
  if (tools.length === 0) return null;
  const goal = setup.value.drawnGoal ? "drawn" : setup.value.goalName;
  const goalName = GOALS.find(([name]) => name === goal)?.[1].toLowerCase();
  const [, , advice] = tools.find(([name]) => name === tool.value) ?? [];
  return (
    <div class="toolbar">
      <Segmented
        label="Tool"
        choices={tools.map(([name, text]) => [name, text] as const)}
        chosen={tool.value}
        onChoose={(choice) => {
          tool.value = choice;
          held.value = undefined;
        }}
      />
      {!offered && <SizeMenu />}
      {!offered && mode.value === "dominoes" && <ShapeMenu />}
      <div class="row">
        {mode.value === "tiles" && !offered && (
          <Segmented
            label="Side"
            choices={[
              ["start", "Start"],
              ["goal", `Goal: ${goalName}`],
            ]}
            chosen={side.value}
            onChoose={(choice) => {
              side.value = choice;
            }}
          />
        )}
        <IconButton icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
        <IconButton icon="redo" label="Redo" disabled={!canRedo.value} onClick={redo} />
      </div>
      {isGoalShown.value ? (
        <div class="advice callout row spread">
          <p>This is the goal. Change it with any tool, or pick one.</p>
          <Segmented label="Goal" choices={GOALS} chosen={goal} onChoose={chooseGoal} />
        </div>
      ) : (
        <p class="advice note">{advice}</p>
      )}
    </div>
  );
}
