// The list of lessons, and the way to the teacher's tools.
import { useMemo, useState } from "preact/hooks";
import { isPersistent } from "../exchange/shelf/persistence.js";
import { COURSES, numberOf } from "./lessons/index.js";
import { coverOf, type Lesson } from "./lessons/lesson.js";
import { linkTo, setupOf } from "./links.js";
import { Page, Shelf } from "./Page.js";
import { Portrait } from "./Portrait.js";
import { forgetAll, hasProgress, outcomesOf } from "./progress.js";

const QUIZ_BOARD = { board: "4 1 3/7 2 6/8 5 ." };

export function LessonsPage() {
  const tools = [
    [
      "Set work",
      linkTo({ view: "set" }),
      "Boards and questions in one link. Paste the hand-ins back, and they are marked.",
    ],
    [
      "Worksheet maker",
      linkTo({ view: "worksheet" }),
      "Print a set of boards, with a separate key that gives the reasons.",
    ],
    [
      "Quiz",
      linkTo({ quiz: 1 }, setupOf(QUIZ_BOARD)),
      "Hides every answer until the student has guessed. Share turns any board into one.",
    ],
    ["Presenting view", linkTo({ lesson: "challenge", present: 1 }), "Large type, for the back of the room."],
  ];
  return (
    <Page
      title="Lessons"
      lead="Short steps on a live board. After the first four, you can prove that a puzzle is impossible."
    >
      {COURSES.map(({ title, lessons }) => (
        <Shelf key={title} title={title}>
          {lessons.map((lesson) => (
            <Entry key={lesson.id} lesson={lesson} />
          ))}
        </Shelf>
      ))}
      <Shelf title="For the teacher">
        {tools.map(([title, link, text]) => (
          <li key={title} class="card entry stack">
            <h4>
              <a href={link}>{title}</a>
            </h4>
            <p>{text}</p>
          </li>
        ))}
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

function Entry({ lesson }: { lesson: Lesson }) {
  const setup = useMemo(() => setupOf(coverOf(lesson), lesson.mode), [lesson]);
  const outcomes = outcomesOf(lesson);
  const done = outcomes.filter((outcome) => outcome.isDone).length;
  // An unfinished lesson opens where it was left.
  const next = outcomes.findIndex((outcome) => !outcome.isDone);
  return (
    <li class="card entry lesson-entry">
      <Portrait setup={setup} width={88} />
      <div class="stack">
        <h4>
          <a href={linkTo(next > 0 ? { lesson: lesson.id, step: next + 1 } : { lesson: lesson.id })}>
            {numberOf(lesson)}. {lesson.title}
          </a>
        </h4>
        <p>{lesson.teaser}</p>
        <p class={next < 0 ? "note good" : "note"}>
          {next < 0 && "✓ Finished"}
          {next >= 0 && (done > 0 ? `${done} of ${outcomes.length} steps done` : `About ${lesson.minutes} minutes`)}
        </p>
      </div>
    </li>
  );
}
