// The list of lessons, and the way to the teacher's tools.
import { useMemo, useState } from "preact/hooks";
import { isPersistent } from "../exchange/shelf/persistence.js";
import { COURSES, numberOf } from "./lessons/index.js";
import { coverOf, type Lesson } from "./lessons/lesson.js";
import { linkTo, setupOf } from "./links.js";
import { Entry, Page, Shelf } from "./Page.js";
import { Portrait } from "./Portrait.js";
import { forgetAll, hasProgress, outcomesOf } from "./progress.js";

const QUIZ_BOARD = { board: "4 1 3/7 2 6/8 5 ." };

export function LessonsPage() {
  return (
    <Page
      title="Lessons"
      lead="Short steps on a live board. After the first four, you can prove that a puzzle is impossible."
    >
      {COURSES.map(({ title, lessons }) => (
        <Shelf key={title} title={title} isCompact>
          {lessons.map((lesson) => (
            <LessonEntry key={lesson.id} lesson={lesson} />
          ))}
        </Shelf>
      ))}
      <Shelf title="For the teacher">
        <Entry title="Set work" link={linkTo({ view: "set" })}>
          Boards and questions in one link. Paste the hand-ins back, and they are marked.
        </Entry>
        <Entry title="Worksheet maker" link={linkTo({ view: "worksheet" })}>
          Print a set of boards, with a separate key that gives the reasons.
        </Entry>
        <Entry title="Quiz" link={linkTo({ quiz: 1 }, setupOf(QUIZ_BOARD))}>
          Hides every answer until the student has guessed. Share turns any board into one.
        </Entry>
        <Entry title="Presenting view" link={linkTo({ lesson: "challenge", present: 1 })}>
          Large type, for the back of the room.
        </Entry>
      </Shelf>
      <Forgetting />
    </Page>
  );
}

function Forgetting() {
  const [forgotten, setForgotten] = useState<{ undo(): void }>();
  const toggle = () => setForgotten(forgotten ? void forgotten.undo() : { undo: forgetAll() });
  const kept = isPersistent.value === false ? "only, which may clear it after a week without a visit" : "only";
  return (
    <p class="note" role="status">
      {forgotten ? "Your progress, name and words are forgotten." : `Progress is kept in this browser ${kept}.`}{" "}
      {(forgotten || hasProgress()) && (
        <button type="button" class="link" onClick={(event) => event.detail > 1 || toggle()}>
          {forgotten ? "Undo" : "Forget my progress"}
        </button>
      )}
    </p>
  );
}

function LessonEntry({ lesson }: { lesson: Lesson }) {
  const cover = useMemo(() => setupOf(coverOf(lesson), lesson.mode), [lesson]);
  const outcomes = outcomesOf(lesson);
  const done = outcomes.filter((outcome) => outcome.isDone).length;
  // An unfinished lesson opens where it was left.
  const next = outcomes.findIndex((outcome) => !outcome.isDone);
  const link = linkTo({ lesson: lesson.id, step: next > 0 ? next + 1 : undefined });
  const picture = <Portrait setup={cover} width={88} />;
  const left = done > 0 ? `${done} of ${outcomes.length} steps done` : `About ${lesson.minutes} minutes`;
  return (
    <Entry title={`${numberOf(lesson)}. ${lesson.title}`} link={link} picture={picture}>
      <p>{lesson.teaser}</p>
      {next < 0 ? <p class="note good">✓ Finished</p> : <p class="note">{left}</p>}
    </Entry>
  );
}
