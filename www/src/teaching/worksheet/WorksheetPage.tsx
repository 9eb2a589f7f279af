// An assignment on paper: the link's own, or one that is dealt from the link's seed.
import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Assignment, Task } from "../../engine/instance.js";
import { freshSeed } from "../../state/actions.js";
import { addressOf } from "../../state/address.js";
import { param, setParams } from "../../state/params.js";
import { ask } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Segmented } from "../../ui/Segmented.js";
import { copy } from "../../ui/transfer.js";
import { opened, titleOf } from "../assignment/opened.js";
import { type Choices, Select, Whole, Words } from "../fields.js";
import { linkTo, sharedLink } from "../links.js";
import { Page } from "../Page.js";
import { AIMS, MOST_BOARDS, SHAPES, templateOf } from "../shapes.js";
import { KeySheet, TaskSheet } from "./Sheets.js";
import "./worksheet.css";

const SHEETS: Choices = [
  ["boards", "Worksheet"],
  ["key", "Key"],
  ["both", "Both"],
];

const LARGEST_SEED = 999_999_999;
/** Rows or columns. A larger board would not be legible on paper. */
const LONGEST_SIDE = 12;

function chosen(key: string, choices: Choices) {
  const linked = param(key);
  return computed(() => (choices.find(([value]) => value === linked.value) ?? choices[0])?.[0] ?? "");
}

function whole(key: string, standard: number, most: number) {
  const linked = param(key);
  return computed(() => Math.max(1, Math.min(Math.floor(Number(linked.value)) || standard, most)));
}

const [shape, aim, sheet] = [chosen("shape", SHAPES), chosen("aim", AIMS), chosen("sheet", SHEETS)];
const [count, seed] = [whole("count", 12, MOST_BOARDS), whole("seed", 1, LARGEST_SEED)];
const template = computed(() => templateOf(shape.value, aim.value));
const linkedSet = param("set");

const tooLarge = computed(() => {
  const { rows, cols } = template.value.board;
  if (Math.max(rows, cols) <= LONGEST_SIDE) return undefined;
  return `A board of ${rows} × ${cols} is too large for paper: the limit is ${LONGEST_SIDE} × ${LONGEST_SIDE}. Pick another board.`;
});

const dealt = ask("quick", "deal", () =>
  tooLarge.value ? undefined : [template.value, "mixed", count.value, seed.value],
);

export const WorksheetPage = () =>
  linkedSet.value === undefined ? <Dealt /> : <OfAssignment code={linkedSet.value} />;

function Dealt() {
  const tasks = dealt.result.value;
  const set = (key: string) => (value: string | number) => setParams({ [key]: String(value) });
  const fields = { shape: shape.value, aim: aim.value, count: count.value, seed: seed.value, sheet: sheet.value };
  const copyLink = () => copy(addressOf(sharedLink({ view: "worksheet", ...fields }, template.value)), "Link");
  const answer = dealt.answer.value;
  const fault = tooLarge.value ?? (answer.status === "failed" ? answer.message : undefined);
  return (
    <Page
      title="Worksheet maker"
      lead="About half of the boards can be solved. The same seed always gives the same set."
      isNarrow
    >
      <Settings fault={fault} isReady={tasks !== undefined}>
        <Select label="Board" choices={SHAPES} value={shape.value} onChange={set("shape")} />
        {shape.value !== "own" && <Select label="Goal" choices={AIMS} value={aim.value} onChange={set("aim")} />}
        <Whole label="How many" most={MOST_BOARDS} value={count.value} onChange={set("count")} />
        <Whole label="Seed" most={LARGEST_SEED} value={seed.value} onChange={set("seed")} />
        <button type="button" onClick={() => set("seed")(1 + (freshSeed() % 9999))}>
          New set
        </button>
        <button type="button" disabled={!tasks} onClick={copyLink}>
          Copy link
        </button>
      </Settings>
      {tasks && <Sheets title={`Sliding puzzles, set ${seed.value}`} tasks={tasks} />}
    </Page>
  );
}

function OfAssignment({ code }: { code: string }) {
  const { assignment, fault } = useMemo(() => opened(code), [code]);
  const [list, setList] = useState("");
  const names = [...new Set(list.split("\n").map((name) => name.trim()))].filter(Boolean);
  return (
    <Page title="Print" lead="The assignment on paper, with a key on a page of its own." isNarrow>
      <Settings fault={fault} isReady={!fault}>
        {assignment?.isPersonal && (
          <Words label="Names, one to a line: each gets their own sheet" rows={3} value={list} onChange={setList} />
        )}
        <a href={linkTo({ view: "set", set: code })}>Edit the assignment</a>
      </Settings>
      {assignment && names.length === 0 && <Sheets title={titleOf(assignment)} tasks={assignment.tasks} />}
      {assignment && names.map((name) => <Personal key={name} assignment={assignment} name={name} />)}
    </Page>
  );
}

function Personal({ assignment, name }: { assignment: Assignment; name: string }) {
  const tasks = useMemo(() => ask("quick", "tasksFor", () => [assignment, name]), [assignment]);
  const found = tasks.result.value;
  return found ? (
    <Sheets title={titleOf(assignment)} name={name} tasks={found} />
  ) : (
    <AnswerView question={tasks}>{() => null}</AnswerView>
  );
}

function Settings({
  fault,
  isReady,
  children,
}: {
  fault: string | undefined;
  isReady: boolean;
  children: ComponentChildren;
}) {
  return (
    <div class="card stack worksheet-settings">
      <div class="row fields">{children}</div>
      <div class="row spread">
        <Segmented label="Sheet" choices={SHEETS} chosen={sheet.value} onChoose={(sheet) => setParams({ sheet })} />
        <button type="button" class="primary" disabled={!isReady} onClick={() => print()}>
          Print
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
  return (
    <>
      {sheet.value !== "key" && <TaskSheet {...props} />}
      {sheet.value !== "boards" && <KeySheet {...props} />}
    </>
  );
}
