// A pile's marks: what the teacher has yet to decide, the table, and the written answers.

import type { Assignment, Marking, Student, Task } from "../../engine/instance.js";
import { numeral, say } from "../../engine/words.js";
import { Fold } from "../../ui/Fold.js";
import { Select } from "../../ui/inputs.js";
import { rich } from "../../ui/rich.js";
import { download } from "../../ui/transfer.js";
import { fileName, titleOf } from "../assignment/opened.js";
import { taughtIn } from "../lessons/tasks.js";
import { MarkTable, Whose } from "./MarkTable.js";
import { rule } from "./piles.js";

interface Props {
  marking: Marking;
  assignment: Assignment;
  pupils: string[];
  /** Whether the latest hand-in or ruling is in it. */
  isCurrent: boolean;
}

/** A lesson's steps have their titles and prompts on the page only. */
function taughtWords(task: Task) {
  const taught = taughtIn(task);
  return taught && { title: taught.step && say(taught.title), prompt: say(taught.prompt) };
}

export function Marks({ marking, assignment, pupils, isCurrent }: Props) {
  const { students, missing, unseen, mistakes, csv, excel } = marking;
  const save = (name: string, content: BlobPart) =>
    download(`${fileName(name)}.csv`, new Blob([content], { type: "text/csv" }));
  const [title, doubtful] = [titleOf(assignment), students.filter(({ maybe }) => maybe)];
  return (
    <div class="stack marks" aria-busy={!isCurrent}>
      {unseen.length > 0 && <p class="callout bad">{unseen.join(" ")}</p>}
      {doubtful.length > 0 && (
        <div class="callout row doubts">
          {doubtful.map((student) => (
            <Whose key={student.key} student={student} pupils={pupils} />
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
        {missing.length > 0 && <p>{rich("marks-missing", { names: missing })}</p>}
        <MarkTable
          marking={{
            ...marking,
            questions: assignment.tasks.map(
              (task, index) => taughtWords(task)?.title ?? marking.questions[index] ?? "",
            ),
          }}
          pupils={pupils}
        />
        <p class="note">{say("marks-table-note")}</p>
      </section>
      {assignment.tasks.map((task, index) => (
        <Written key={index} marking={marking} index={index} asked={taughtWords(task)?.prompt ?? task.words} />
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

const MOST_WORTH = 10;
const upTo = (most: number) => Array.from({ length: most + 1 }, (_, points) => points);

/** What was written for a task: answers to score, or the reasons that came with answers. */
function Written({ marking, index, asked }: { marking: Marking; index: number; asked: string | undefined }) {
  const writers = marking.students.filter(({ marks }) => marks[index]?.words);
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
      <p class="teacher-words">{rich("marks-written", { name, words: mark.words })}</p>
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
