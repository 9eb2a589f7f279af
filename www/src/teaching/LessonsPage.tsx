// The list of lessons, and the way to the teacher's tools.

import { useMemo, useState } from "preact/hooks";
import { say } from "../engine/words.js";
import { linkTo } from "../state/links.js";
import { isPersistent } from "../state/persistence.js";
import { canStore } from "../state/stored.js";
import { COURSES, numberOf } from "./lessons/index.js";
import { coverOf, type Lesson } from "./lessons/lesson.js";
import { setupOf } from "./links.js";
import { Entry, Page, Shelf } from "./Page.js";
import { Portrait } from "./Portrait.js";
import { forgetAll, hasProgress, outcomesOf } from "./progress.js";

export function LessonsPage() {
  return (
    <Page title={say("page-lessons")} lead={say("lessons-lead")}>
      {COURSES.map(({ title, lessons }) => (
        <Shelf key={title} title={say(title)} isCompact>
          {lessons.map((lesson) => (
            <LessonEntry key={lesson.id} lesson={lesson} />
          ))}
        </Shelf>
      ))}
      <Shelf title={say("teach-heading")}>
        <Entry title={say("page-set-work")} link={linkTo({ view: "set" })}>
          {say("lessons-set-teaser")}
        </Entry>
        <Entry title={say("teach-tab-mark")} link={linkTo({ view: "mark" })}>
          {say("lessons-mark-teaser")}
        </Entry>
        <Entry title={say("sheet-print")} link={linkTo({ view: "worksheet" })}>
          {say("lessons-worksheet-teaser")}
        </Entry>
        <Entry title={say("lessons-present-title")} link={linkTo({ lesson: "challenge", present: true })}>
          {say("lessons-present-teaser")}
        </Entry>
      </Shelf>
      <Forgetting />
    </Page>
  );
}

function Forgetting() {
  const [forgotten, setForgotten] = useState<{ undo(): void }>();
  const toggle = () => setForgotten(forgotten ? void forgotten.undo() : { undo: forgetAll() });
  const kept = isPersistent.value === false ? "progress-kept-for-a-week" : "progress-kept";
  return (
    <p class="note" role="status">
      {say(forgotten ? "progress-forgotten" : canStore() ? kept : "progress-not-kept")}{" "}
      {(forgotten || hasProgress()) && (
        <button type="button" class="link" onClick={toggle}>
          {say(forgotten ? "undo" : "progress-forget")}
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
  const left =
    done > 0
      ? say("progress-steps", { done, total: outcomes.length })
      : say("lessons-minutes", { minutes: lesson.minutes });
  return (
    <Entry
      title={say("lessons-entry", { number: numberOf(lesson), title: say(lesson.title) })}
      link={link}
      picture={picture}
    >
      <p>{say(lesson.teaser)}</p>
      {next < 0 ? <p class="note good">✓ {say("progress-finished")}</p> : <p class="note">{left}</p>}
    </Entry>
  );
}
