// The end of a lesson: what was learned, a summary for the teacher, and where to go next.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { say } from "../../engine/words.js";
import { borrow } from "../../state/activity.js";
import { unplayed } from "../../state/document.js";
import { linkTo } from "../../state/links.js";
import { Words } from "../../ui/inputs.js";
import { LESSONS, numberOf } from "../lessons/index.js";
import { coverOf, type Lesson } from "../lessons/lesson.js";
import { setupOf } from "../links.js";
import { type Outcome, outcomesOf, written } from "../progress.js";
import { Report } from "../Report.js";
import { Returning, useSeat } from "../room/seat.js";

function notesOn({ isDone, wrongAnswers, hints }: Outcome): string[] {
  const notes = [say(isDone ? "summary-done" : "summary-not-done")];
  if (wrongAnswers > 0) notes.push(say("summary-wrong-answers", { count: wrongAnswers }));
  if (hints > 0) notes.push(say("summary-hints", { count: hints }));
  return notes;
}

export function Summary({ lesson }: { lesson: Lesson }) {
  const [ownWords, setOwnWords] = written(`${lesson.id}/words`);
  const cover = useMemo(() => setupOf(coverOf(lesson), lesson.mode), [lesson]);
  useLayoutEffect(() => borrow(unplayed(cover), {}, { tools: ["slide"] }), [cover]);
  const [name, sign] = written("name");
  const seat = useSeat(`lesson-${lesson.id}`, !ownWords && !name);
  const wipe = () => {
    setOwnWords("");
    sign("");
  };
  const outcomes = outcomesOf(lesson);
  const done = outcomes.filter((outcome) => outcome.isDone).length;
  const next = LESSONS[numberOf(lesson)];
  const titles = lesson.steps.map((step) => say(step.title));
  const [question, answer] = [say(lesson.exitQuestion), ownWords.trim()];
  const lines = [
    say("summary-heading", { number: numberOf(lesson), title: say(lesson.title) }),
    say("summary-steps", { done, total: outcomes.length }),
    ...outcomes.map((outcome, index) =>
      say("summary-step", { number: index + 1, title: titles[index] ?? "", notes: notesOn(outcome) }),
    ),
    ...(answer ? [`${question} ${answer}`] : []),
  ];
  return (
    <>
      <ul class="learned">
        {lesson.learned.map((line) => (
          <li key={line}>{say(line)}</li>
        ))}
      </ul>
      <h3>{say("summary-for-teacher")}</h3>
      {seat.name === undefined ? (
        <Returning seat={seat} onWipe={wipe} />
      ) : (
        <>
          <Words label={say("summary-own-words", { question })} rows={2} value={ownWords} onChange={setOwnWords} />
          <Report lines={lines} signature={[name, sign]} />
        </>
      )}
      <div class="row task-buttons">
        <a href={linkTo({ setup: cover })}>{say("summary-explore")}</a>
        <a class="onward" href={linkTo(next ? { lesson: next.id } : { view: "lessons" })}>
          {say(next ? "summary-next-lesson" : "summary-all-lessons")}
        </a>
      </div>
    </>
  );
}
