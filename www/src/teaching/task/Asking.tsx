// Puts a task to a student. The answer is about the task's own board, whatever has been tried on the screen.

import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type Answer, type Question, type Setup, type Task, withCore } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { differences, labelAt, sameLayout } from "../../engine/layout.js";
import { say } from "../../engine/words.js";
import { depth, isAtGoal, movesMade, setup, trail } from "../../state/document.js";
import type { Tool } from "../../state/editor.js";
import { complain } from "../../state/notices.js";
import { useAsk } from "../../state/query.js";
import { partsOf, textOf } from "../../state/stored.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Words } from "../../ui/inputs.js";
import { Reply } from "../../ui/Reply.js";
import { rich } from "../../ui/rich.js";
import { setupIn } from "../links.js";
import { useBoard, writtenMoves } from "./board.js";
import { Feedback, TaskCard } from "./TaskCard.js";

/** A student's answer. Once it is checked it has a result, and cannot be changed. */
export interface Response extends Required<Answer> {
  checked?: { isRight: boolean };
}

export function reviveResponse(stored: unknown): Response {
  const { given, words, checked } = partsOf(stored);
  const result = checked ? { isRight: partsOf(checked).isRight === true } : undefined;
  return { given: textOf(given), words: textOf(words), checked: result };
}

/** Only the first checked answer counts. */
export const changed = (now: Response, change: Partial<Response>): Response =>
  now.checked ? now : { ...now, ...change };

/** For trying things out. A board offers only the tools that its kind has. */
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
  /** What is shown once the answer is checked: nothing, the task's key, or all that the laboratory knows. */
  shows: "nothing" | "key" | "laboratory";
  /** Further buttons, such as Next. */
  children?: ComponentChildren;
}

export function Asking({ task, response: { given, words, checked }, onChange, shows, children }: Props) {
  const start = useMemo(() => setupIn(task), [task]);
  const { form, prompt, choices } = useMemo(() => withCore((core) => core.wording(task)), [task]);
  const isOnBoard = form === "moves" || form === "cells";
  const tools = checked && isOnBoard ? [] : TOOLS[task.question];
  const onBoard = {
    moves: form === "moves" ? given : "",
    swap: form === "cells" ? given : "",
    onChange: () => onChange({ given: form === "moves" ? writtenMoves(start) : swappedCells(start) }),
  };
  const reset = useBoard(start, { tools, showsAnswers: checked && shows === "laboratory" }, isOnBoard ? onBoard : {});
  const startAgain = () => {
    if (isOnBoard) onChange({ given: "" });
    reset();
  };
  const isTouched = depth.value > 0 || trail.value !== undefined;

  const isMarked = shows !== "nothing" && form !== "words";
  async function check(given: string): Promise<void> {
    const { outcome } = await run("verdict", "markAnswer", [task, { given, words }]);
    onChange({ given, checked: { isRight: outcome === "right" } });
  }
  const commit = (given: string) => (isMarked ? check(given).catch(complain) : onChange({ given }));

  const wordsField = { maxLength: LONGEST_ANSWER, value: words, onChange: (words: string) => onChange({ words }) };
  /** What stands under the prompt until the answer is checked. */
  const fields = {
    choice: () => <Words label={say("task-your-reason")} rows={1} {...wordsField} />,
    number: () => <NumberField value={given} onChange={(given) => onChange({ given })} onEnter={() => commit(given)} />,
    moves: () => <p role="status">{describeSlides(task, start)}</p>,
    cells: () => <p role="status">{describeSwap(start, given)}</p>,
    words: () => null,
  };
  const head = (
    <>
      {task.words && <p class="teacher-words">{task.words}</p>}
      <p class="prompt">{prompt}</p>
      {!checked && fields[form]()}
    </>
  );
  return (
    <TaskCard head={head} goalOf={task.question === "positions" ? undefined : start}>
      {!checked && form === "words" && <Words label={say("task-your-answer")} rows={4} {...wordsField} />}
      {!checked && form === "choice" && (
        <div class="row guesses">
          {["yes", "no"].map((said, index) => (
            <button key={said} type="button" aria-pressed={given === said} onClick={() => commit(said)}>
              {choices[index]}
            </button>
          ))}
        </div>
      )}
      {!checked && !isOnBoard && form !== "words" && isTouched && <p class="note">{say("task-about-given-board")}</p>}
      <Reply of={checked && given}>
        {checked && <Marked task={task} given={given} isRight={checked.isRight} isMade={form === "moves"} />}
        {checked && shows === "key" && <Key task={task} />}
      </Reply>
      <div class="row task-buttons">
        {!checked && isMarked && form !== "choice" && (
          <button type="button" class="primary" disabled={!given.trim()} onClick={() => commit(given)}>
            {say("task-check")}
          </button>
        )}
        {isTouched && tools.length > 0 && (
          <button type="button" onClick={startAgain}>
            {say("start-again")}
          </button>
        )}
        {children}
      </div>
    </TaskCard>
  );
}

function NumberField({ onEnter, ...field }: { value: string; onChange(value: string): void; onEnter(): void }) {
  const submit = (event: Event) => {
    event.preventDefault();
    if (field.value.trim()) onEnter();
  };
  return (
    <form class="number-answer" onSubmit={submit}>
      <Words label={say("task-your-answer")} inputMode="numeric" autocomplete="off" maxLength={60} {...field} />
    </form>
  );
}

/** Empty if more than two cells have changed. */
const swappedCells = ({ board }: Setup) => differences(board.cells, setup.peek().board.cells, 2)?.join(" ") ?? "";

function describeSlides({ within = Infinity }: Task, start: Setup): string {
  const count = withCore((core) => core.moveCount(start, movesMade()));
  if (count > within) return `${say("task-too-many-moves", { count, within })} ${say("task-take-back")}`;
  return isAtGoal.value ? `✓ ${say("task-at-goal", { count })}` : say("task-moves-so-far", { count });
}

function describeSwap({ board }: Setup, given: string): string {
  if (sameLayout(board, setup.value.board)) return say("task-no-swap");
  const [first, second] = given ? given.split(" ").map((cell) => labelAt(board, Number(cell))) : [];
  if (first && second) return say("task-your-swap", { first, second });
  return `${say("task-one-swap-only")} ${say("task-take-back")}`;
}

/** An answer, and what may have led to a wrong one. They are asked for and not stored, to be in the page's language. */
function Marked({ task, given, isRight, isMade }: { task: Task; given: string; isRight: boolean; isMade: boolean }) {
  const mark = useAsk("verdict", "markAnswer", [task, { given, words: "" }], [task, given]).result.value;
  if (!mark) return null;
  const lead = (text: ComponentChildren) => <strong class={isRight ? "good" : "bad"}>{text}</strong>;
  return (
    <Feedback isRight={isRight}>
      {rich(isMade ? "task-you-made" : "task-you-said", { right: isRight, answer: mark.answer }, { lead })}{" "}
      {mark.feedback}
    </Feedback>
  );
}

function Key({ task }: { task: Task }) {
  return (
    <AnswerView query={useAsk("solve", "keyTo", [task])}>
      {({ answer, why }) => (
        <p>
          <strong>{say("answer-is", { answer })}</strong> {why.join(" ")}
        </p>
      )}
    </AnswerView>
  );
}
