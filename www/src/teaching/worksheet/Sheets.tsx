// The two sheets: the tasks, and their key. What all tasks share is said once, at the top.
import { useMemo } from "preact/hooks";
import { CellKind, type Setup, type Task, withCore } from "../../engine/instance.js";
import { kindOf, sameLayout } from "../../engine/layout.js";
import { type PlainId, say } from "../../engine/words.js";
import { useAsk } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { goalOf, setupIn } from "../links.js";
import { PrintedBoard } from "./PrintedBoard.js";

interface Props {
  title: string;
  name?: string;
  tasks: Task[];
}

/** The tasks, ready to print. `prompt` is set if all have the same one, and `withGoal` if all have the same goal. */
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
      <PrintedBoard board={board} name={say("label-goal")} />
      <figcaption>{say("label-goal")}</figcaption>
    </figure>
  );
}

const LEGEND: [CellKind, PlainId][] = [
  [CellKind.Empty, "sheet-legend-empty"],
  [CellKind.Wall, "sheet-legend-wall"],
  [CellKind.Glued, "sheet-legend-glued"],
];

export function TaskSheet({ title, name, tasks }: Props) {
  const { items, prompt, withGoal, columns } = useItems(tasks);
  const has = (kind: CellKind) => items.some(({ setup }) => setup.board.cells.some((code) => kindOf(code) === kind));
  return (
    <section
      class="sheet"
      aria-label={say("teach-tab-worksheet")}
      style={across(withGoal ? columns + 2 : 2 * columns + 2)}
    >
      <div class="sheet-head">
        <div class="stack">
          <h3>{title}</h3>
          <p>
            {LEGEND.flatMap(([kind, id]) => (has(kind) ? [say(id)] : [])).join(" ")}{" "}
            {prompt && <strong>{say("sheet-for-each", { prompt })}</strong>}
          </p>
          <p class="blank">
            {say("label-name")} {name && <strong>{name}</strong>}
          </p>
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
              <PrintedBoard board={setup.board} setup={setup} name={say("list-board", { number: index + 1 })} />
              {!withGoal && <Goal of={setup} />}
            </div>
            {wording.form === "choice" && (
              <p class="boxes">
                {wording.choices.map((choice, place) => (
                  <span key={place}>{choice}</span>
                ))}
              </p>
            )}
            <p class="blank">
              {wording.form === "choice"
                ? say("sheet-why")
                : wording.form === "moves"
                  ? say("label-moves")
                  : say("sheet-answer")}
            </p>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function KeySheet({ title, name, tasks }: Props) {
  const { items, withGoal, columns } = useItems(tasks);
  return (
    <section class="sheet" aria-label={say("sheet-key")} style={across(columns + 3, 2)}>
      <div class="sheet-head">
        <div class="stack">
          <h3>{name ? say("sheet-key-title-for", { title, name }) : say("sheet-key-title", { title })}</h3>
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
  return caveat ? "" : say("sheet-key-rule", { rule });
}

function KeyItem({ task, setup, number }: { task: Task; setup: Setup; number: number }) {
  const key = useAsk("solve", "keyTo", [task]);
  return (
    <li>
      <PrintedBoard
        board={setup.board}
        setup={setup}
        name={say("list-board", { number })}
        rooms={key.result.value?.rooms}
      />
      <AnswerView query={key}>
        {({ answer, why: [reason, working] }) => (
          <>
            <p>
              <strong>
                {answer ? say("sheet-key-answer", { number, answer }) : say("sheet-key-own-words", { number })}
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
