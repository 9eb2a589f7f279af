// A pile's marks: what the teacher has yet to decide, the table, and the written answers.

import type { Assignment, Marking, Student, Task } from "../../engine/instance.js";
import { numeral, say, sentences } from "../../engine/words.js";
import { Fold } from "../../ui/Fold.js";
import { fileStem } from "../../ui/fileName.js";
import { Select } from "../../ui/inputs.js";
import { Menu, MenuItem } from "../../ui/Menu.js";
import { rich } from "../../ui/rich.js";
import { download } from "../../ui/transfer.js";
import { titleOf } from "../assignment/opened.js";
import { taughtIn } from "../lessons/tasks.js";
import { MarkTable, Whose } from "./MarkTable.js";
import { addPaper, count, rule } from "./piles.js";

interface Props {
  marking: Marking;
  assignment: Assignment;
  pupils: string[];
  /** Whether the latest hand-in or ruling is in it. */
  isCurrent: boolean;
}

export function Marks({ marking, assignment, pupils, isCurrent }: Props) {
  const { students, missing, leftOut, unseen, mistakes, csv, excel } = marking;
  const save = (name: string, content: BlobPart) =>
    download(`${fileStem(name)}.csv`, new Blob([content], { type: "text/csv" }));
  const [title, doubtful] = [titleOf(assignment), students.filter(({ maybe }) => maybe)];
  const waiting = students.filter(({ isWaiting }) => isWaiting);
  return (
    <div class="stack marks" aria-busy={!isCurrent}>
      {unseen.length > 0 && <p class="callout bad">{sentences(unseen)}</p>}
      {doubtful.length + waiting.length > 0 && (
        <div class="callout stack doubts">
          {doubtful.map((student) => (
            <Doubt key={student.key} student={student} pupils={pupils} />
          ))}
          {waiting.map((student) => (
            <Again key={student.key} student={student} students={students} />
          ))}
        </div>
      )}
      <section class="stack">
        <div class="row spread">
          <h3>
            {pupils.length > 0
              ? say("marks-handed-in", { count: pupils.length - missing.length, pupils: pupils.length })
              : say("marks-hand-in-count", { count: students.length })}
          </h3>
          <div class="row">
            <button type="button" disabled={!isCurrent} onClick={() => save(say("marks-excel-name", { title }), excel)}>
              {say("marks-save-excel")}
            </button>
            <button type="button" disabled={!isCurrent} onClick={() => save(say("marks-file-name", { title }), csv)}>
              {say("save-as-csv")}
            </button>
          </div>
        </div>
        {missing.length > 0 && (
          <div class="row spread">
            <p>{rich("marks-missing", { names: missing })}</p>
            <Menu button={say("marks-add-paper")} label={say("marks-add-paper")}>
              {() =>
                missing.map((pupil) => (
                  <MenuItem key={pupil} onClick={() => addPaper(pupil)}>
                    {pupil}
                  </MenuItem>
                ))
              }
            </Menu>
          </div>
        )}
        {students.length > 0 && (
          <>
            <MarkTable marking={marking} tasks={assignment.tasks} pupils={pupils} />
            {leftOut.length > 0 && (
              <p class="note">{say("marks-left-out", { count: leftOut.length, tasks: leftOut })}</p>
            )}
            <p class="note">{say("marks-table-note")}</p>
          </>
        )}
      </section>
      {assignment.tasks.map((task, index) => (
        <Written key={index} marking={marking} index={index} asked={askedIn(task)} />
      ))}
      {mistakes.length > 0 && (
        <div class="folds">
          <Fold title={say("marks-mistakes")} value={numeral(mistakes.length)}>
            {mistakes.map(({ task, mistake, names }, index) => (
              <p key={index}>{rich("marks-mistake", { task, mistake, names })}</p>
            ))}
          </Fold>
        </div>
      )}
    </div>
  );
}

function Doubt({ student, pupils }: { student: Student; pupils: string[] }) {
  const [pupil, ...others] = student.maybe ?? [];
  if (!pupil || others.length > 0) return <Whose student={student} pupils={pupils} />;
  return (
    <div class="row">
      <p>{rich("marks-is-it", { name: student.name, pupil })}</p>
      <button type="button" onClick={() => rule("pupil", student.key, pupil)}>
        {say("marks-yes")}
      </button>
      <Menu button={say("marks-somebody-else")} label={say("marks-somebody-else")}>
        {() => <Whose student={student} pupils={pupils} />}
      </Menu>
    </div>
  );
}

/** Asks about a hand-in that came after the one that counts. */
function Again({ student, students }: { student: Student; students: Student[] }) {
  const earlier = students.find(({ key, isCounted }) => isCounted && student.others.includes(key));
  if (!earlier) return null;
  return (
    <div class="row">
      <p>{rich("marks-again", { name: earlier.name })}</p>
      <button type="button" onClick={() => count(student)}>
        {say("marks-count-new")}
      </button>
      <button type="button" onClick={() => count(earlier)}>
        {say("marks-keep-earlier")}
      </button>
    </div>
  );
}

function askedIn(task: Task): string | undefined {
  const taught = taughtIn(task);
  return taught ? say(taught.prompt) : task.words;
}

const MOST_WORTH = 10;
const upTo = (most: number) => Array.from({ length: most + 1 }, (_, points) => points);

/** What was written for a task: answers to score, or the reasons that came with answers. */
function Written({ marking, index, asked }: { marking: Marking; index: number; asked: string | undefined }) {
  const writers = marking.students.filter(({ marks }) => marks[index]?.words || marks[index]?.outcome === "written");
  if (writers.length === 0) return null;
  const [number, worth] = [index + 1, marking.worth[index] ?? 1];
  return (
    <section class="stack written-answers">
      <div class="row spread">
        <h3>{say("marks-written-for", { number })}</h3>
        {writers.some(({ marks }) => marks[index]?.outcome === "written") && (
          <Select
            label={say("marks-worth")}
            value={String(worth)}
            choices={upTo(MOST_WORTH).map((count) => [String(count), say("marks-points", { count })])}
            onChange={(points) => rule("worth", String(number), Number(points))}
          />
        )}
      </div>
      {asked && <p class="note">{asked}</p>}
      <ul class="card">
        {writers.map((student) => (
          <WrittenAnswer key={student.key} student={student} index={index} worth={worth} />
        ))}
      </ul>
    </section>
  );
}

function WrittenAnswer({ student: { name, marks }, index, worth }: { student: Student; index: number; worth: number }) {
  const mark = marks[index];
  if (!mark) return null;
  return (
    <li class="row spread">
      <p class="teacher-words">
        {mark.words ? rich("marks-written", { name, words: mark.words }) : rich("marks-written-on-paper", { name })}
      </p>
      {mark.outcome === "written" && (
        <fieldset class="row" aria-label={say("marks-points-for", { name, number: index + 1 })}>
          {upTo(worth).map((points) => (
            <button
              key={points}
              type="button"
              class="score"
              aria-pressed={points === mark.points}
              onClick={() => rule("points", mark.key, points === mark.points ? undefined : points)}
            >
              {numeral(points)}
            </button>
          ))}
        </fieldset>
      )}
    </li>
  );
}
