// Puts a task to a student. The answer is about the task's own board, whatever has been tried on the screen.
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { type Answer, type Question, type Setup, type Task, withCore } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { differences, labelAt, sameLayout } from "../../engine/layout.js";
import { depth, isAtGoal, movesMade, setup, trail } from "../../state/document.js";
import type { Tool } from "../../state/editor.js";
import { complain } from "../../state/notices.js";
import { useAsk } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Reply } from "../../ui/Reply.js";
import { counted } from "../../ui/words.js";
import { Words } from "../fields.js";
import { setupIn } from "../links.js";
import { fieldsOf, textOf } from "../stored.js";
import { useBoard, writtenMoves } from "./board.js";
import { Feedback, TaskCard } from "./TaskCard.js";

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
    const { outcome, answer, mistake = "" } = await run("verdict", "markAnswer", [task, { given, words }]);
    onChange({ given, checked: { isRight: outcome === "right", answer, mistake } });
  }
  const commit = (given: string) => (isMarked ? check(given).catch(complain) : onChange({ given }));

  const wordsField = { maxLength: LONGEST_ANSWER, value: words, onChange: (words: string) => onChange({ words }) };
  /** What stands under the prompt until the answer is checked. */
  const fields = {
    choice: () => <Words label="Your reason (optional)" rows={1} {...wordsField} />,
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
      {!checked && form === "words" && <Words label="Your answer" rows={4} {...wordsField} />}
      {!checked && form === "choice" && (
        <div class="row guesses">
          {["yes", "no"].map((said, index) => (
            <button key={said} type="button" aria-pressed={given === said} onClick={() => commit(said)}>
              {choices[index]}
            </button>
          ))}
        </div>
      )}
      {!checked && !isOnBoard && form !== "words" && isTouched && (
        <p class="note">The question is about the board as it was given.</p>
      )}
      <Reply of={checked?.answer}>
        {checked && (
          <Feedback isRight={checked.isRight} lead={checked.isRight ? "Right:" : "Not this time:"}>
            you {form === "moves" ? "made" : "said"} {checked.answer}.
            {checked.mistake && ` ${isOnBoard ? "You" : "Perhaps you"} ${checked.mistake}.`}
          </Feedback>
        )}
        {checked && shows === "key" && <Key task={task} />}
      </Reply>
      <div class="row task-buttons">
        {!checked && isMarked && form !== "choice" && (
          <button type="button" class="primary" disabled={!given.trim()} onClick={() => commit(given)}>
            Check my answer
          </button>
        )}
        {isTouched && tools.length > 0 && (
          <button type="button" onClick={startAgain}>
            Start again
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
      <Words label="Your answer" inputMode="numeric" autocomplete="off" maxLength={60} {...field} />
    </form>
  );
}

/** Empty if more than two cells have changed. */
const swappedCells = ({ board }: Setup) => differences(board.cells, setup.peek().board.cells, 2)?.join(" ") ?? "";

function describeSlides({ within = Infinity }: Task, start: Setup): string {
  const length = withCore((core) => core.moveCount(start, movesMade()));
  const made = counted(length, "move");
  if (length > within) return `${made}: more than ${within}. Undo, or start again.`;
  return isAtGoal.value ? `✓ At the goal in ${made}.` : `${made} so far.`;
}

function describeSwap({ board }: Setup, given: string): string {
  if (sameLayout(board, setup.value.board)) return "No swap yet.";
  const labels = given.split(" ").map((cell) => given && labelAt(board, Number(cell)));
  return labels.every(Boolean)
    ? `Your swap: ${labels.join(" and ")}.`
    : "Make just one swap, of two tiles. Undo, or start again.";
}

function Key({ task }: { task: Task }) {
  return (
    <AnswerView question={useAsk("solve", "keyTo", [task])}>
      {({ answer, why }) => (
        <p>
          <strong>Answer: {answer}.</strong> {why.join(" ")}
        </p>
      )}
    </AnswerView>
  );
}
