// Plays the lesson and the step that the link names.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../engine/words.js";
import { linked } from "../../state/fields.js";
import { Card } from "../../ui/Card.js";
import { rich } from "../../ui/rich.js";
import { findLesson, LESSONS, numberOf } from "../lessons/index.js";
import type { Lesson } from "../lessons/lesson.js";
import { linkTo } from "../links.js";
import { outcomesOf } from "../progress.js";
import { indexIn, StepLinks } from "../task/StepLinks.js";
import { StepTask } from "./StepTask.js";
import { Summary } from "./Summary.js";
import "../guide.css";

const linkedStep = linked("step");

/** The step after the last is the summary. */
const stepLink = (lesson: Lesson, index: number): string =>
  linkTo({ lesson: lesson.id, step: index < lesson.steps.length ? index + 1 : "end" });

export function LessonPlayer({ name }: { name: string }) {
  const lesson = findLesson(name);
  if (!lesson) {
    return (
      <Card title={say("lesson-unknown-title")}>
        <p>
          {say("lesson-unknown", { name: name.slice(0, 40) })}{" "}
          <a href={linkTo({ view: "lessons" })}>{say("lesson-see-all", { count: LESSONS.length })}</a>
        </p>
      </Card>
    );
  }
  const index = indexIn(lesson.steps.length, linkedStep.value);
  return <StepView key={`${lesson.id}/${index}`} lesson={lesson} index={index} />;
}

/** Scrolls as much of a new step into view as fits. Where all cannot be seen, the later in this list prevails. */
function showOpening(heading: HTMLElement | null): void {
  const card = heading?.parentElement;
  const parts =
    card?.nextElementSibling?.querySelectorAll(".task-head, .choices, .number-answer, .reply > .note") ?? [];
  for (const part of [card, ...parts, heading]) part?.scrollIntoView({ block: "nearest" });
}

function StepView({ lesson, index }: { lesson: Lesson; index: number }) {
  const step = lesson.steps[index];
  const outcomes = outcomesOf(lesson);
  const steps = lesson.steps.map(({ title }, place) => ({
    name: say("lesson-step-link", { number: place + 1, title: say(title) }),
    link: stepLink(lesson, place),
    isDone: outcomes[place]?.isDone,
  }));
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => heading.current?.focus({ preventScroll: true }), []);
  // Not a layout effect: the step's tools and board must first have taken their room.
  useEffect(() => showOpening(heading.current), []);

  return (
    <>
      <section class="card stack lesson" aria-label={say("lesson-region")} data-board-keys>
        <h2>{say("lesson-heading", { number: numberOf(lesson), title: say(lesson.title) })}</h2>
        <StepLinks steps={steps} current={index} tick="✓" />
        <h3 ref={heading} tabIndex={-1}>
          {say(step?.title ?? "summary-title")}
        </h3>
        {step ? <p>{rich(step.text)}</p> : <Summary lesson={lesson} />}
      </section>
      {step && <StepTask lesson={lesson} step={step} next={stepLink(lesson, index + 1)} />}
    </>
  );
}
