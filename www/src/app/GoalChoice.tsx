import { computed } from "@preact/signals";
import { chooseGoal } from "../state/actions.js";
import { setup } from "../state/document.js";
import { LabelledChoice } from "../ui/Segmented.js";

const GOALS = [
  ["rows", "Rows"],
  ["blank-first", "Empty first"],
  ["snail", "Snail"],
  ["drawn", "Your own"],
] as const;

const chosen = computed(() => (setup.value.drawnGoal ? "drawn" : setup.value.goalName));

export const goalName = computed(() => GOALS.find(([name]) => name === chosen.value)?.[1].toLowerCase());

export function GoalChoice() {
  return <LabelledChoice label="Goal" choices={GOALS} chosen={chosen.value} onChoose={chooseGoal} />;
}
