// Plays the lesson and the step that the link names.
import { useLayoutEffect, useRef } from "preact/hooks";
import { param } from "../../state/params.js";
import { Card } from "../../ui/Card.js";
import { findLesson, LESSONS, numberOf } from "../lessons/index.js";
import type { Lesson } from "../lessons/lesson.js";
import { linkTo } from "../links.js";
import { outcomesOf } from "../progress.js";
import { indexIn, StepLinks } from "../task/StepLinks.js";
import { Prose } from "./Prose.js";
import { StepTask } from "./StepTask.js";
import { Summary } from "./Summary.js";
import "../guide.css";

const linkedStep = param("step");

/** The step after the last is the summary. */
const stepLink = (lesson: Lesson, index: number): string =>
  linkTo({ lesson: lesson.id, step: index < lesson.steps.length ? index + 1 : "end" });

export function LessonPlayer({ name }: { name: string }) {
  const lesson = findLesson(name);
  if (!lesson) {
    return (
      <Card title="No such lesson">
        <p>
          There is no lesson called “{name.slice(0, 40)}”.{" "}
          <a href={linkTo({ view: "lessons" })}>See all {LESSONS.length} lessons</a>
        </p>
      </Card>
    );
  }
  const index = indexIn(lesson.steps.length, linkedStep.value);
  return <StepView key={`${lesson.id}/${index}`} lesson={lesson} index={index} />;
}

function StepView({ lesson, index }: { lesson: Lesson; index: number }) {
  const step = lesson.steps[index];
  const steps = outcomesOf(lesson).map(({ isDone }, place) => ({
    name: `Step ${place + 1}: ${lesson.steps[place]?.title}`,
    link: stepLink(lesson, place),
    isDone,
  }));
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.parentElement?.scrollIntoView({ block: "nearest" });
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <>
      <section class="card stack lesson" aria-label="Lesson" data-board-keys>
        <h2>
          Lesson {numberOf(lesson)}: {lesson.title}
        </h2>
        <StepLinks steps={steps} current={index} tick="✓" />
        <h3 ref={heading} tabIndex={-1}>
          {step?.title ?? "What you found out"}
        </h3>
        {step ? (
          <p>
            <Prose text={step.text} />
          </p>
        ) : (
          <Summary lesson={lesson} />
        )}
      </section>
      {step && <StepTask lesson={lesson} step={step} next={stepLink(lesson, index + 1)} />}
    </>
  );
}
