// Plays the lesson and the step that the link names.
import { useLayoutEffect, useRef } from "preact/hooks";
import { param } from "../../state/params.js";
import { Card } from "../../ui/Card.js";
import { findLesson, LESSONS, numberOf } from "../lessons/index.js";
import type { Lesson } from "../lessons/lesson.js";
import { linkTo } from "../links.js";
import { Prose } from "./Prose.js";
import { outcomesOf } from "./progress.js";
import { Summary } from "./Summary.js";
import { TaskCard } from "./TaskCard.js";
import "../guide.css";

const linkedStep = param("step");

/** The step after the last is the summary. */
const stepLink = (lesson: Lesson, index: number): string =>
  linkTo({ lesson: lesson.id, step: index < lesson.steps.length ? index + 1 : "end" });

function indexIn(lesson: Lesson, step: string | undefined): number {
  const number = step === "end" ? Infinity : Math.floor(Number(step)) || 1;
  return Math.max(0, Math.min(number - 1, lesson.steps.length));
}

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
  const index = indexIn(lesson, linkedStep.value);
  return <StepView key={`${lesson.id}/${index}`} lesson={lesson} index={index} />;
}

function StepView({ lesson, index }: { lesson: Lesson; index: number }) {
  const step = lesson.steps[index];
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    heading.current?.parentElement?.scrollIntoView();
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <>
      <section class="card stack lesson" aria-label="Lesson">
        <h2>
          Lesson {numberOf(lesson)}: {lesson.title}
        </h2>
        <StepLinks lesson={lesson} current={index} />
        <h3 ref={heading} tabIndex={-1}>
          {step?.title ?? "What you found out"}
        </h3>
        {step?.text.map((text) => (
          <p key={text}>
            <Prose text={text} />
          </p>
        ))}
        {!step && <Summary lesson={lesson} />}
      </section>
      {step && <TaskCard lesson={lesson} step={step} next={stepLink(lesson, index + 1)} />}
    </>
  );
}

function StepLinks({ lesson, current }: { lesson: Lesson; current: number }) {
  const outcomes = outcomesOf(lesson);
  return (
    <nav class="step-links" aria-label="Steps">
      {lesson.steps.map(({ title }, index) => (
        <a
          key={title}
          href={stepLink(lesson, index)}
          class={outcomes[index]?.isDone ? "done" : undefined}
          title={title}
          aria-label={`Step ${index + 1}: ${title}${outcomes[index]?.isDone ? ", done" : ""}`}
          aria-current={index === current && "step"}
        >
          {outcomes[index]?.isDone && index !== current ? "✓" : index + 1}
        </a>
      ))}
    </nav>
  );
}
