// The two sheets: the tasks, and their key. What all tasks share is said once, at the top.
import { useMemo } from "preact/hooks";
import { CellKind, type Setup, type Task, withCore } from "../../engine/instance.js";
import { kindOf, sameLayout } from "../../engine/layout.js";
import { useAsk } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { goalOf, setupIn } from "../links.js";
import { PrintedBoard } from "./PrintedBoard.js";

interface Props {
  title: string;
  name?: string;
  tasks: Task[];
}

/** The tasks laid out, with the prompt that all share and a board with the goal that all share, if they do. */
function useItems(tasks: Task[]) {
  return useMemo(() => {
    const items = tasks.map((task) => {
      const setup = setupIn(task);
      return { task, setup, goal: goalOf(setup), wording: withCore((core) => core.wording(task)) };
    });
    const [first] = items;
    const isOnePrompt = items.every(({ wording }) => wording.prompt === first?.wording.prompt);
    const isOneGoal = items.every(({ goal }) => sameLayout(goal, first?.goal));
    return {
      items,
      prompt: isOnePrompt ? first?.wording.prompt : undefined,
      withGoal: isOneGoal ? first?.setup : undefined,
      columns: Math.max(...items.map(({ setup }) => setup.board.cols)),
    };
  }, [tasks]);
}

/** How many items stand side by side, if each is so many cells wide. A page is about twenty. */
const across = (cells: number, most = 3) => ({ "--across": Math.max(1, Math.min(most, Math.floor(20 / cells))) });

function Goal({ of }: { of: Setup | undefined }) {
  const board = of && goalOf(of);
  if (!board) return null;
  return (
    <figure>
      <PrintedBoard board={board} name="Goal" />
      <figcaption>Goal</figcaption>
    </figure>
  );
}

const LEGEND: [CellKind, string][] = [
  [CellKind.Empty, "A piece may slide into an empty cell, marked with a dot."],
  [CellKind.Wall, "Striped cells are walls."],
  [CellKind.Glued, "Underlined tiles are glued down."],
];

export function TaskSheet({ title, name, tasks }: Props) {
  const { items, prompt, withGoal, columns } = useItems(tasks);
  const has = (kind: CellKind) => items.some(({ setup }) => setup.board.cells.some((code) => kindOf(code) === kind));
  return (
    <section class="sheet" aria-label="Worksheet" style={across(withGoal ? columns + 2 : 2 * columns + 2)}>
      <div class="sheet-head">
        <div class="stack">
          <h3>{title}</h3>
          <p>
            {LEGEND.flatMap(([kind, text]) => (has(kind) ? [text] : [])).join(" ")}{" "}
            {prompt && <strong>For each board: {prompt}</strong>}
          </p>
          <p class="blank">Name {name && <strong>{name}</strong>}</p>
        </div>
        <Goal of={withGoal} />
      </div>
      <ol class="exercises">
        {items.map(({ task, setup, wording }, index) => (
          <li key={index}>
            <p class="teacher-words">
              <strong>{index + 1}.</strong> {task.words} {!prompt && wording.prompt}
            </p>
            <div class="boards">
              <PrintedBoard board={setup.board} setup={setup} name={`Board ${index + 1}`} />
              {!withGoal && <Goal of={setup} />}
            </div>
            {wording.form === "choice" && (
              <p class="boxes">
                {wording.choices.map((choice) => (
                  <span key={choice}>{choice.toLowerCase()}</span>
                ))}
              </p>
            )}
            <p class="blank">{wording.form === "choice" ? "Why?" : wording.form === "moves" ? "Moves" : "Answer"}</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function KeySheet({ title, name, tasks }: Props) {
  const { items, withGoal, columns } = useItems(tasks);
  return (
    <section class="sheet" aria-label="Key" style={across(columns + 3, 2)}>
      <div class="sheet-head">
        <div class="stack">
          <h3>
            Key: {title}
            {name && `, for ${name}`}
          </h3>
          {withGoal && <p>{ruleFor(withGoal)}</p>}
        </div>
        <Goal of={withGoal} />
      </div>
      <ol class="key">
        {items.map(({ task, setup }, index) => (
          <KeyItem key={index} task={task} setup={setup} number={index + 1} />
        ))}
      </ol>
    </section>
  );
}

/** The textbook's rule, where that decides the board. */
function ruleFor(setup: Setup): string {
  if (!withCore((core) => core.questionsAbout(setup)).some(({ question }) => question === "inversions")) return "";
  const { rule, caveat } = withCore((core) => core.inversions(setup)).working;
  return caveat ? "" : `An inversion is a pair of tiles that the goal has the other way round, row by row. ${rule}`;
}

function headed(answer: string): string {
  if (answer === "") return "In their own words";
  return /^\d/.test(answer) ? `Answer: ${answer}` : answer.replace(/^./, (first) => first.toUpperCase());
}

function KeyItem({ task, setup, number }: { task: Task; setup: Setup; number: number }) {
  const key = useAsk("solve", "keyTo", [task]);
  return (
    <li>
      <PrintedBoard board={setup.board} setup={setup} name={`Board ${number}`} rooms={key.result.value?.rooms} />
      <AnswerView question={key}>
        {({ answer, why: [reason, working] }) => (
          <>
            <p>
              <strong>
                {number}. {headed(answer)}.
              </strong>{" "}
              {reason}
            </p>
            {working && <p class="working-out">{working}</p>}
          </>
        )}
      </AnswerView>
    </li>
  );
}
