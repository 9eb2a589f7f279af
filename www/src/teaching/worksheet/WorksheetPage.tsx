// An assignment on paper: the link's own, or one that is dealt from the link's seed.

import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Assignment, Task } from "../../engine/instance.js";
import { say } from "../../engine/words.js";
import { sizeOf } from "../../exchange/size.js";
import { freshSeed } from "../../state/actions.js";
import { laboratory } from "../../state/document.js";
import { fields, setFields } from "../../state/fields.js";
import { addressOf, writeLink } from "../../state/links.js";
import { useAsk } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { type Choices, Whole, Words } from "../../ui/inputs.js";
import { Segmented } from "../../ui/Segmented.js";
import { copy } from "../../ui/transfer.js";
import { opened, titleOf } from "../assignment/opened.js";
import { aims, mostBoards, PlanFields, shapes, templateOf } from "../dealing.js";
import { linkTo } from "../links.js";
import { Page } from "../Page.js";
import { KeySheet, TaskSheet } from "./Sheets.js";
import "./worksheet.css";

const sheets = () =>
  Object.entries({ boards: say("teach-tab-worksheet"), key: say("sheet-key"), both: say("sheet-both") });

const LARGEST_SEED = 999_999_999;
/** Rows or columns. A larger board would not be legible on paper. */
const LONGEST_SIDE = 12;

/** The link's choice, or else the first. */
const chosen = (key: "shape" | "aim" | "sheet", choices: Choices) =>
  (choices.find(([value]) => value === fields.value[key]) ?? choices[0])?.[0] ?? "";

const whole = (key: "count" | "seed", standard: number, most: number) =>
  Math.max(1, Math.min(Math.floor(Number(fields.value[key])) || standard, most));

export function WorksheetPage() {
  const code = fields.value.set;
  return code === undefined ? <Dealt /> : <OfAssignment code={code} />;
}

function Dealt() {
  const [shape, aim] = [chosen("shape", shapes()), chosen("aim", aims())];
  const [count, seed] = [whole("count", 12, mostBoards()), whole("seed", 1, LARGEST_SEED)];
  const template = useMemo(() => templateOf(shape, aim), [shape, aim, laboratory.value]);
  const { rows, cols } = template.board;
  const fits = Math.max(rows, cols) <= LONGEST_SIDE;
  const tooLarge = say("sheet-too-large", { size: sizeOf(template.board), most: LONGEST_SIDE });

  const dealt = useAsk("quick", "deal", fits ? [template, "mixed", count, seed] : undefined);
  const [tasks, answer] = [dealt.result.value, dealt.answer.value];
  const refusal = answer.status === "failed" ? answer.message : undefined;
  const plan = { shape, aim, count, seed };
  return (
    <Page title={say("page-worksheet")} lead={say("sheet-maker-lead")} isNarrow>
      <Settings fault={fits ? refusal : tooLarge} isReady={tasks !== undefined}>
        <PlanFields {...plan} onChange={setFields} />
        <Whole label={say("label-seed")} most={LARGEST_SEED} value={seed} onChange={(seed) => setFields({ seed })} />
        <button type="button" onClick={() => setFields({ seed: 1 + (freshSeed() % 9999) })}>
          {say("sheet-new-set")}
        </button>
        <button
          type="button"
          disabled={!tasks}
          onClick={() =>
            copy(
              addressOf(writeLink({ ...plan, view: "worksheet", sheet: fields.value.sheet, setup: template })),
              "link-copied",
            )
          }
        >
          {say("sheet-copy-link")}
        </button>
      </Settings>
      {tasks && <Sheets title={say("sheet-title", { seed: String(seed) })} tasks={tasks} />}
    </Page>
  );
}

function OfAssignment({ code }: { code: string }) {
  const { assignment, fault } = useMemo(() => opened(code), [code]);
  const [list, setList] = useState("");
  const names = [...new Set(list.split("\n").map((name) => name.trim()))].filter(Boolean);
  return (
    <Page title={say("sheet-print")} lead={say("sheet-print-lead")} isNarrow>
      <Settings fault={fault} isReady={!fault}>
        {assignment?.isPersonal && <Words label={say("sheet-names")} rows={3} value={list} onChange={setList} />}
        <a href={linkTo({ view: "set", set: code })}>{say("sheet-edit")}</a>
      </Settings>
      {assignment && names.length === 0 && <Sheets title={titleOf(assignment)} tasks={assignment.tasks} />}
      {assignment && names.map((name) => <Personal key={name} assignment={assignment} name={name} />)}
    </Page>
  );
}

function Personal({ assignment, name }: { assignment: Assignment; name: string }) {
  const dealt = useAsk("quick", "tasksFor", [assignment, name]);
  const tasks = dealt.result.value;
  if (!tasks) return <AnswerView query={dealt}>{() => null}</AnswerView>;
  return <Sheets title={titleOf(assignment)} name={name} tasks={tasks} />;
}

function Settings({ fault, isReady, children }: { fault?: string; isReady: boolean; children: ComponentChildren }) {
  const sheet = chosen("sheet", sheets());
  return (
    <div class="card stack worksheet-settings">
      <div class="row fields">{children}</div>
      <div class="row spread">
        <Segmented
          label={say("sheet-choice")}
          choices={sheets()}
          chosen={sheet}
          onChoose={(sheet) => setFields({ sheet: sheet as "key" })}
        />
        <button type="button" class="primary" disabled={!isReady} onClick={() => print()}>
          {say("sheet-print")}
        </button>
      </div>
      {fault && (
        <p class="callout bad" role="alert">
          {fault}
        </p>
      )}
    </div>
  );
}

function Sheets(props: { title: string; name?: string; tasks: Task[] }) {
  const sheet = chosen("sheet", sheets());
  return (
    <>
      {sheet !== "key" && <TaskSheet {...props} />}
      {sheet !== "boards" && <KeySheet {...props} />}
    </>
  );
}
