// Students by tasks. A sign overrules its mark, an answer opens its board, and a name holds the rarer rulings.
import { useMemo } from "preact/hooks";
import { type Marking, type Scored, type Student, type Task, withCore } from "../../engine/instance.js";
import { numeral, say } from "../../engine/words.js";
import { readLink, writeLink } from "../../state/links.js";
import { Select } from "../../ui/inputs.js";
import { Menu, MenuItem } from "../../ui/Menu.js";
import { count, forget, rule, shownPile } from "./piles.js";

export function MarkTable({
  marking: { questions, students, outOf, worth },
  tasks,
  pupils,
}: {
  marking: Marking;
  tasks: Task[];
  pupils: string[];
}) {
  const areCounts = useMemo(() => tasks.map(isCount), [tasks]);
  /** A lesson's step may end anywhere, so its board is shown with no word about the goal. */
  function linkOf({ name, marks }: Student, index: number): string {
    const title = say("marks-replay", { name, number: index + 1, question: questions[index] ?? "" });
    const verdict = tasks[index]?.step && tasks[index].question !== "solve" ? false : undefined;
    // Only the laboratory shows a count.
    const view = areCounts[index] ? undefined : "embed";
    return writeLink({ ...readLink(marks[index]?.link ?? ""), view, title, verdict });
  }
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="card mark-table" tabIndex={0}>
      <table aria-label={say("marks-table")}>
        <thead>
          <tr>
            <th>{say("label-name")}</th>
            <th>{say("marks-total")}</th>
            {questions.map((question, index) => (
              <th key={index} title={question}>
                {index + 1}. <span class="note">{question}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {students.map((student) => (
            <tr key={student.key} class={student.isCounted ? undefined : "uncounted"}>
              <th scope="row">
                <Name student={student} pupils={pupils} />
              </th>
              <td>
                {say("marks-score", { right: student.right, count: outOf })}
                {student.unscored > 0 && <small>{say("marks-so-far")}</small>}
              </td>
              {student.marks.map((mark, index) => (
                <MarkCell
                  key={index}
                  mark={mark}
                  student={student}
                  link={linkOf(student, index)}
                  isPicked={["choose", "prove"].includes(tasks[index]?.question ?? "")}
                  number={index + 1}
                  worth={worth[index] ?? 1}
                />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

const isCount = (task: Task) => !task.step && withCore((core) => core.wording(task)).form === "number";

function Name({ student, pupils }: { student: Student; pupils: string[] }) {
  const { name, key, isCounted, isOnPaper, pupil } = student;
  const place = isOnPaper ? { kind: "paper", key: pupil } : { kind: "handIn", key };
  const discard = () =>
    forget(name, (entry) => entry.pile === shownPile.value && entry.kind === place.kind && entry.key === place.key);
  return (
    <>
      <Menu button={name} label={name}>
        {() => (
          <>
            {pupils.length > 0 && !isOnPaper && <Whose student={student} pupils={pupils} />}
            {!isCounted && <MenuItem onClick={() => count(student)}>{say("marks-count-this")}</MenuItem>}
            <MenuItem onClick={discard}>{say("marks-remove")}</MenuItem>
          </>
        )}
      </Menu>
      {isOnPaper && <small>{say("marks-on-paper")}</small>}
      {!isCounted && <small>{say("marks-not-counted")}</small>}
      {isCounted && pupils.length > 0 && !pupil && <small>{say("marks-not-matched")}</small>}
    </>
  );
}

/** No pupil's name has a line break. */
const UNDECIDED = "\n";

export function Whose({
  student: { key, name, signed, pupil, maybe },
  pupils,
}: {
  student: Student;
  pupils: string[];
}) {
  const choices = [
    ...(maybe ? [[UNDECIDED, say("marks-choose")] as const] : []),
    ...[...new Set([...(maybe ?? []), ...pupils])].map((name) => [name, name] as const),
    ["", say("marks-nobody")] as const,
  ];
  return (
    <Select
      label={say("marks-whose", { name: pupil ? signed : name })}
      value={maybe ? UNDECIDED : (pupil ?? "")}
      choices={choices}
      onChange={(chosen) => rule("pupil", key, chosen)}
    />
  );
}

const SIGNS = { right: "✓", wrong: "✕", gaveUp: "✕", written: "✎", blank: "–" };

interface CellProps {
  mark: Scored;
  student: Student;
  link: string;
  /** Whether the answer is one of a lesson's choices, which only its mistake names. */
  isPicked: boolean;
  number: number;
  worth: number;
}

function MarkCell({ mark, student: { name, isOnPaper }, link, isPicked, number, worth }: CellProps) {
  const { outcome, answer, mistake, key, points, isRuled, shown } = mark;
  const opener = (words: string) => (
    <a href={link} target="_blank" rel="noopener">
      {words}
    </a>
  );
  if (outcome === "written") {
    return (
      <td class="written">
        <span class="sign">{SIGNS.written}</span>
        {opener(points === undefined ? say("marks-see-below") : say("marks-score", { right: points, count: worth }))}
      </td>
    );
  }
  const [isRight, isOverruled] = [outcome === "right", isRuled && !isOnPaper];
  return (
    <td class={isOverruled ? `${shown} ruled` : shown} title={mistake}>
      <button
        type="button"
        class="sign"
        aria-label={say("marks-overrule", { name, number, isRight: shown === "right", isRuled })}
        onClick={() => rule("points", key, isRuled ? undefined : isRight ? 0 : worth)}
      >
        {points && points < worth ? numeral(points) : SIGNS[shown]}
      </button>
      {!isOnPaper && opener(outcome === "gaveUp" ? say("marks-gave-up") : answer || say("marks-blank"))}
      {isOverruled && <small>{say("marks-overruled")}</small>}
      {isPicked && mistake && <small class="picked">{mistake}</small>}
    </td>
  );
}
