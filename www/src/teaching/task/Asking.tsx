// Puts a task to a student. The answer is about the task's own board, whatever has been tried on the screen.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type Answer, type Question, type Setup, type Task, type Wording, withCore } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { labelAt, sameLayout } from "../../engine/layout.js";
import { depth, isAtGoal, movesMade, setup, trail } from "../../state/document.js";
import type { Tool } from "../../state/editor.js";
import { complain } from "../../state/notices.js";
import { ask } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Reply } from "../../ui/Reply.js";
import { counted } from "../../ui/words.js";
import { Words } from "../fields.js";
import { setupIn } from "../links.js";
import { fieldsOf, textOf } from "../stored.js";
import { useBoard } from "./board.js";
import { TaskCard } from "./TaskCard.js";

/** A student's answer. Once it is checked it has a result, and cannot be changed. */
export interface Response extends Required<Answer> {
  checked?: { isRight: boolean; answer: string; mistake: string };
}

export function reviveResponse(stored: unknown): Response {
  const { given, words, checked } = fieldsOf(stored);
  const { isRight, answer, mistake } = fieldsOf(checked);
  const result = checked ? { isRight: isRight === true, answer: textOf(answer), mistake: textOf(mistake) } : undefined;
  return { given: textOf(given), words: textOf(words), checked: result };
}

/** Only the first checked answer counts. */
export const changed = (now: Response, change: Partial<Response>): Response =>
  now.checked ? now : { ...now, ...change };

/** A board offers those of them that its kind has. */
const TRYING: Tool[] = ["slide", "swap", "lay"];
const TOOLS: Record<Question, Tool[]> = {
  possible: TRYING,
  movable: TRYING,
  explain: TRYING,
  inversions: [],
  positions: ["slide"],
  tilings: ["lay"],
  solve: ["slide"],
  swap: ["swap"],
};

const LONGEST_ANSWER = 2000;

interface Props {
  task: Task;
  response: Response;
  onChange(change: Partial<Response>): void;
  /** What follows a commitment: nothing, the task's key, or all that the laboratory knows. */
  shows: "nothing" | "key" | "laboratory";
  /** The way on. */
  children?: ComponentChildren;
}

export function Asking({ task, response, onChange, shows, children }: Props) {
  const { given, words, checked } = response;
  const start = useMemo(() => setupIn(task), [task]);
  const wording = useMemo(() => withCore((core) => core.wording(task)), [task]);
  const { form } = wording;
  const isOnBoard = form === "moves" || form === "cells";
  const rules = {
    tools: checked && isOnBoard ? [] : TOOLS[task.question],
    showsAnswers: checked && shows === "laboratory",
  };
  const startAgain = useBoard(start, rules, form, given, (given) => onChange({ given }));

  const isChecked = shows !== "nothing" && form !== "words";
  async function check(given: string): Promise<void> {
    const { outcome, answer, mistake = "" } = await run("verdict", "markAnswer", [task, { given, words }]);
    onChange({ given, checked: { isRight: outcome === "right", answer, mistake } });
  }
  const commit = (given: string) => (isChecked ? check(given).catch(complain) : onChange({ given }));
  const isTouched = depth.value > 0 || trail.value !== undefined;

  const wordsField = (label: string, rows: number) => (
    <Words
      label={label}
      rows={rows}
      maxLength={LONGEST_ANSWER}
      value={words}
      onChange={(words) => onChange({ words })}
    />
  );
  const answerForm = !checked && <Form {...{ wording, start, task, given, onChange, commit }} />;
  const head = (
    <>
      {task.words && <p class="teacher-words">{task.words}</p>}
      <p class="prompt">{wording.prompt}</p>
      {form === "choice" ? !checked && wordsField("Your reason (optional)", 1) : answerForm}
    </>
  );
  return (
    <TaskCard head={head} goalOf={task.question === "positions" ? undefined : start}>
      {form === "choice" && answerForm}
      {!checked && !isOnBoard && form !== "words" && isTouched && (
        <p class="note">The question is about the board as it was given.</p>
      )}

      {!checked && form === "words" && wordsField("Your answer", 4)}
      <Reply of={checked?.answer}>
        {checked && <Result checked={checked} form={form} />}
        {checked && shows === "key" && <Key task={task} />}
      </Reply>
      <div class="row task-buttons">
        {!checked && isChecked && form !== "choice" && (
          <button type="button" class="primary" disabled={!given.trim()} onClick={() => commit(given)}>
            Check my answer
          </button>
        )}
        {isTouched && rules.tools.length > 0 && (
          <button type="button" onClick={startAgain}>
            Start again
          </button>
        )}
        {children}
      </div>
    </TaskCard>
  );
}

interface FormProps extends Pick<Props, "task" | "onChange"> {
  wording: Wording;
  start: Setup;
  given: string;
  commit(given: string): void;
}

function Form({ wording: { form, choices }, task, start, given, onChange, commit }: FormProps) {
  if (form === "choice") {
    return (
      <div class="row guesses">
        {["yes", "no"].map((said, index) => (
          <button key={said} type="button" aria-pressed={given === said} onClick={() => commit(said)}>
            {choices[index]}
          </button>
        ))}
      </div>
    );
  }
  if (form === "number") {
    return (
      <label class="field number-answer">
        Your answer
        <input
          inputMode="numeric"
          autocomplete="off"
          maxLength={60}
          value={given}
          onInput={({ currentTarget }) => onChange({ given: currentTarget.value })}
          onKeyDown={({ key }) => key === "Enter" && given.trim() && commit(given)}
        />
      </label>
    );
  }
  return form === "words" ? null : <p role="status">{form === "moves" ? slides(task, start) : swap(start, given)}</p>;
}

function slides({ within = Infinity }: Task, start: Setup): string {
  const length = withCore((core) => core.moveCount(start, movesMade()));
  const made = counted(length, "move");
  if (length > within) return `${made}: more than ${within}. Undo, or start again.`;
  return isAtGoal.value ? `✓ At the goal in ${made}.` : `${made} so far.`;
}

function swap({ board }: Setup, given: string): string {
  if (sameLayout(board, setup.value.board)) return "No swap yet.";
  const labels = given.split(" ").map((cell) => given && labelAt(board, Number(cell)));
  return labels.every(Boolean)
    ? `Your swap: ${labels.join(" and ")}.`
    : "Make just one swap, of two tiles. Undo, or start again.";
}

function Result({ checked, form }: { checked: NonNullable<Response["checked"]>; form: Wording["form"] }) {
  const { isRight, answer, mistake } = checked;
  return (
    <p class={isRight ? "callout moral" : "callout slip"}>
      <strong class={isRight ? "good" : "bad"}>{isRight ? "✓ Right" : "✕ Not this time"}</strong>: you{" "}
      {form === "moves" ? "made" : "said"} {answer}.
      {mistake && (form === "moves" || form === "cells" ? ` You ${mistake}.` : ` Perhaps you ${mistake}.`)}
    </p>
  );
}

function Key({ task }: { task: Task }) {
  const key = useMemo(() => ask("solve", "keyTo", () => [task]), [task]);
  return (
    <AnswerView question={key}>
      {({ answer, why }) => (
        <p>
          <strong>Answer: {answer}.</strong> {why.join(" ")}
        </p>
      )}
    </AnswerView>
  );
}
