// The worksheet maker: its settings, above the sheets that will be printed.
import { freshSeed } from "../../state/actions.js";
import { addressOf } from "../../state/address.js";
import { setParams } from "../../state/params.js";
import { ask } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Segmented } from "../../ui/Segmented.js";
import { copy } from "../../ui/transfer.js";
import { linkTo } from "../links.js";
import { Page } from "../Page.js";
import * as plan from "./plan.js";
import { BoardsSheet, KeySheet } from "./Sheets.js";
import "./worksheet.css";

const exercises = ask("quick", "exercises", () =>
  plan.objection.value ? undefined : [plan.template.value, plan.count.value, plan.seed.value],
);

function copyLink(): void {
  const { shape, aim, count, seed, sheet, template } = plan;
  const fields = { shape: shape.value, aim: aim.value, count: count.value, seed: seed.value, sheet: sheet.value };
  copy(addressOf(linkTo({ view: "worksheet", ...fields }, template.value)), "Link");
}

export function WorksheetPage() {
  const [sheet, template, found] = [plan.sheet.value, plan.template.value, exercises.result.value];
  const set = found && { exercises: found, template, seed: plan.seed.value };
  return (
    <Page
      title="Worksheet maker"
      lead="About half of the boards can be solved. The same seed always gives the same set."
    >
      <div class="card stack worksheet-settings">
        <div class="row">
          <Select label="Board" name="shape" choices={plan.SHAPES} value={plan.shape.value} />
          {plan.shape.value !== "own" && <Select label="Goal" name="aim" choices={plan.AIMS} value={plan.aim.value} />}
          <Whole label="How many" name="count" most={plan.MOST_BOARDS} value={plan.count.value} />
          <Whole label="Seed" name="seed" most={plan.LARGEST_SEED} value={plan.seed.value} />
          <button type="button" onClick={() => setParams({ seed: String(1 + (freshSeed() % 9999)) })}>
            New set
          </button>
        </div>
        <div class="row spread">
          <Segmented label="Sheet" choices={plan.SHEETS} chosen={sheet} onChoose={(sheet) => setParams({ sheet })} />
          <div class="row">
            <button type="button" disabled={!set} onClick={copyLink}>
              Copy link
            </button>
            <button type="button" class="primary" disabled={!set} onClick={() => print()}>
              Print
            </button>
          </div>
        </div>
        {plan.objection.value && (
          <p class="callout bad" role="alert">
            {plan.objection.value}
          </p>
        )}
        {!set && <AnswerView question={exercises}>{() => null}</AnswerView>}
      </div>
      {set && sheet !== "key" && <BoardsSheet {...set} />}
      {set && sheet !== "boards" && <KeySheet {...set} />}
    </Page>
  );
}

interface FieldProps<Value> {
  label: string;
  /** The link's parameter. */
  name: string;
  value: Value;
}

function Select({ label, name, value, choices }: FieldProps<string> & { choices: typeof plan.SHAPES }) {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={({ currentTarget }) => setParams({ [name]: currentTarget.value })}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

function Whole({ label, name, value, most }: FieldProps<number> & { most: number }) {
  const change = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.reportValidity()) setParams({ [name]: input.value });
  };
  return (
    <label class="field">
      {label}
      <input type="number" required min={1} max={most} value={value} onChange={change} />
    </label>
  );
}
