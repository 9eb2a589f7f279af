import { kind } from "../kinds/index.js";
import { chooseTool, isBuilding, offeredTools, tool } from "../state/editor.js";
import { Segmented } from "../ui/Segmented.js";
import { forThisScreen } from "../ui/words.js";

/** Every tool while building, an activity's where it offers a choice, and otherwise none. */
export function Tools() {
  const tools = kind.value.tools.filter(({ name }) => offeredTools.value?.includes(name) ?? isBuilding.value);
  if (tools.length < 2) return null;
  const choices = tools.map(({ name, label }) => [name, label] as const);
  return <Segmented label="Tool" choices={choices} chosen={tool.value} onChoose={chooseTool} />;
}

/** How to use the tool in hand. */
export function Advice() {
  const advice = kind.value.tools.find(({ name }) => name === tool.value)?.advice;
  return advice ? <p class="advice note">{forThisScreen(advice)}</p> : null;
}
