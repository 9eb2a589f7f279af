// The end of a lesson: what was learned, a summary for the teacher, and where to go next.
import { useMemo } from "preact/hooks";
import { counted } from "../../ui/words.js";
import { Words } from "../fields.js";
import { LESSONS, numberOf } from "../lessons/index.js";
import { coverOf, type Lesson } from "../lessons/lesson.js";
import { linkTo, setupOf } from "../links.js";
import { type Outcome, outcomesOf, written } from "../progress.js";
import { Report } from "../Report.js";
import { useBoard } from "../task/board.js";

function describe({ isDone, wrongAnswers, hints }: Outcome): string {
  const help = [wrongAnswers > 0 && counted(wrongAnswers, "wrong answer"), hints > 0 && counted(hints, "hint")];
  return [isDone ? "done" : "not done", ...help].filter(Boolean).join(", ");
}

export function Summary({ lesson }: { lesson: Lesson }) {
  const [ownWords, setOwnWords] = written(`${lesson.id}/words`);
  const cover = useMemo(() => setupOf(coverOf(lesson), lesson.mode), [lesson]);
  useBoard(cover, { tools: ["slide"] });
  const outcomes = outcomesOf(lesson);
  const done = outcomes.filter((outcome) => outcome.isDone).length;
  const next = LESSONS[numberOf(lesson)];
  const lines = [
    `slidelab lesson ${numberOf(lesson)}: ${lesson.title}`,
    `${done} of ${outcomes.length} steps done.`,
    ...outcomes.map((outcome, index) => `${index + 1}. ${lesson.steps[index]?.title} (${describe(outcome)})`),
    ...(ownWords.trim() ? [`${lesson.exitQuestion} ${ownWords.trim()}`] : []),
  ];
  return (
    <>
      <ul class="learned">
        {lesson.learned.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <h3>For your teacher</h3>
      <Words label={`In your own words: ${lesson.exitQuestion}`} rows={2} value={ownWords} onChange={setOwnWords} />
      <Report lines={lines} />
      <div class="row task-buttons">
        <a href={linkTo({}, cover)}>Explore this board</a>
        <a class="onward" href={linkTo(next ? { lesson: next.id } : { view: "lessons" })}>
          {next ? "Next lesson" : "All lessons"}
        </a>
      </div>
    </>
  );
}
