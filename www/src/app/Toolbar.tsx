import type { Mode } from "../engine/instance.js";
import { ShapeMenu } from "../kinds/dominoes/index.js";
import { canRedo, canUndo, mode, redo, undo } from "../state/document.js";
import { held, isGoalShown, offeredTools, side, type Tool, tool } from "../state/editor.js";
import { IconButton } from "../ui/Icon.js";
import { Segmented } from "../ui/Segmented.js";
import { goalName } from "./GoalChoice.js";
import { MoveCounter } from "./MoveCounter.js";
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
    ["slide", "Slide", "Drag across two free cells to lay a domino. Click one to slide it."],
    ["lay", "Lay", "Drag across two free cells to lay a domino. Click one to remove it."],
    ["wall", "Wall", "Click or drag to build walls. Start on a wall to take walls away."],
    ["empty", "Hole", "Click a cell to make it a hole, which no domino covers."],
    ["fill", "Erase", "Click or drag to free cells."],
  ],
};

/** A touch screen has neither clicks nor arrow keys. */
const forThisScreen = (advice: string): string =>
  matchMedia("(pointer: coarse)").matches
    ? advice.replaceAll("Click", "Tap").replace(", or use the arrow keys", "")
    : advice;

export function Toolbar() {
  const offered = offeredTools.value;
  const tools = TOOLS[mode.value].filter(([name]) => offered?.includes(name) ?? true);
  if (tools.length === 0) return null;
  const [, , advice = ""] = tools.find(([name]) => name === tool.value) ?? [];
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
              ["goal", `Goal: ${goalName.value}`],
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
      <div class="advice">
        {isGoalShown.value ? (
          <p class="goal-advice">This is the goal. Edit it, or pick one below.</p>
        ) : (
          <p class="note">{forThisScreen(advice)}</p>
        )}
        {!isGoalShown.value && <MoveCounter />}
      </div>
    </div>
  );
}
