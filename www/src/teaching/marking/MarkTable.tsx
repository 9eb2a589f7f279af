// Students by tasks. A sign overrules its mark, an answer opens its board, and a name holds the rarer rulings.
import type { Marking, Scored, Student } from "../../engine/instance.js";
import { numeral, say } from "../../engine/words.js";
import { Select } from "../../ui/inputs.js";
import { Menu, MenuItem } from "../../ui/Menu.js";
import { forget, rule, shownPile } from "./piles.js";

export function MarkTable({
  marking: { questions, students, outOf, worth },
  pupils,
}: {
  marking: Marking;
  pupils: string[];
}) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it.
    <div class="card mark-table" tabIndex={0}>
      <table aria-label={say("marks-table")}>
        <thead>
          <tr>
            <th>{say("label-name")}</th>
            <th>{say("marks-total")}</th>
            {questions.map((question, index) => (
              <th key={index}>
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
                <MarkCell key={index} mark={mark} name={student.name} number={index + 1} worth={worth[index] ?? 1} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function Name({ student, pupils }: { student: Student; pupils: string[] }) {
  const { name, key, isCounted, pupil } = student;
  const discard = () =>
    forget(name, (entry) => entry.pile === shownPile.value && entry.kind === "handIn" && entry.key === key);
  return (
    <>
      <Menu button={name} label={name}>
        {() => (
          <>
            {pupils.length > 0 && <Whose student={student} pupils={pupils} />}
            {!isCounted && <MenuItem onClick={() => rule("counted", key, true)}>{say("marks-count-this")}</MenuItem>}
            <MenuItem onClick={discard}>{say("marks-remove")}</MenuItem>
          </>
        )}
      </Menu>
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
    ...(maybe ? [[UNDECIDED, say("marks-maybe", { count: maybe.length, names: maybe })] as const] : []),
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

function MarkCell({ mark, name, number, worth }: { mark: Scored; name: string; number: number; worth: number }) {
  const { outcome, answer, mistake, link, key, points, isRuled } = mark;
  if (outcome === "written") {
    return (
      <td class="written">
        <span class="sign">{SIGNS.written}</span>
        <a href={link} target="_blank" rel="noopener">
          {points === undefined ? say("marks-see-below") : say("marks-score", { right: points, count: worth })}
        </a>
      </td>
    );
  }
  const shown = isRuled ? (points ? "right" : "wrong") : outcome;
  const isRight = outcome === "right";
  return (
    <td class={isRuled ? `${shown} ruled` : shown} title={mistake}>
      <button
        type="button"
        class="sign"
        aria-label={say("marks-overrule", { name, number, isRight: shown === "right", isRuled })}
        onClick={() => rule("points", key, isRuled ? undefined : isRight ? 0 : worth)}
      >
        {points && points < worth ? numeral(points) : SIGNS[shown]}
      </button>
      <a href={link} target="_blank" rel="noopener">
        {outcome === "gaveUp" ? say("marks-gave-up") : answer || say("marks-blank")}
      </a>
      {isRuled && <small>{say("marks-overruled")}</small>}
    </td>
  );
}
