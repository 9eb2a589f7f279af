// What the reader assumed, and the other readings that are one click away.
import type { Alternative, GoalName, Reading, ReadOptions } from "../../engine/instance.js";
import { Segmented } from "../../ui/Segmented.js";
import "./in.css";

const GOALS: [GoalName | "text", string][] = [
  ["text", "From the text"],
  ["rows", "Rows"],
  ["blank-first", "Empty first"],
  ["snail", "Snail"],
];

export function Assumptions({ reading: { assumptions } }: { reading: Reading }) {
  const sentence = assumptions.join("; ");
  return sentence ? <p>{`${sentence.charAt(0).toUpperCase()}${sentence.slice(1)}.`}</p> : null;
}

interface Props {
  reading: Reading | undefined;
  alternatives: Alternative[];
  options: ReadOptions;
  onChoose(options: ReadOptions): void;
}

export function OtherReadings({ reading, alternatives, options, onChoose }: Props) {
  const { goal, ...others } = options;
  const isSteered = Object.values(others).some((value) => value !== undefined);
  const choices = isSteered ? [...alternatives, { label: "First reading", options: { goal } }] : alternatives;
  if (choices.length === 0) return null;
  return (
    <fieldset class="choices row">
      <legend class="note">{reading ? "Or read it as" : "Read it as"}</legend>
      {choices.map((choice) => (
        <button key={choice.label} type="button" onClick={() => onChoose(choice.options)}>
          {choice.label}
        </button>
      ))}
    </fieldset>
  );
}

export function GoalChoice({ reading, options, onChoose }: Omit<Props, "alternatives">) {
  if (reading?.format !== "board" && reading?.format !== "loose") return null;
  const chosen = reading.setup.drawnGoal ? "text" : reading.setup.goalName;
  return (
    <div class="choices stack">
      <span class="note" aria-hidden="true">
        Goal
      </span>
      <Segmented
        label="Goal to open it with"
        choices={GOALS.filter(([name]) => name !== "text" || hasOwnGoal(reading))}
        chosen={chosen}
        onChoose={(name) => onChoose({ ...options, goal: name === "text" ? undefined : name })}
      />
    </div>
  );
}

const hasOwnGoal = ({ setup, assumptions }: Reading): boolean =>
  setup.drawnGoal !== undefined || assumptions.some((assumption) => assumption.endsWith("as the goal"));
