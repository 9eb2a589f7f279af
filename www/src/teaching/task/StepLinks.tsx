import { numeral, say } from "../../engine/words.js";

interface Props {
  steps: { name: string; link: string; isDone: boolean | undefined }[];
  current: number;
  /** Stands beside the number of a step that is done. */
  tick: string;
}

/** Links to each step of a lesson, or each task of an assignment. */
export function StepLinks({ steps, current, tick }: Props) {
  return (
    <nav class="step-links" aria-label={say("task-steps")}>
      {steps.map(({ name, link, isDone }, index) => (
        <a
          key={link}
          href={link}
          class={isDone ? "done" : undefined}
          title={name}
          aria-label={isDone ? say("task-step-done", { name }) : name}
          aria-current={index === current && "step"}
        >
          {numeral(index + 1)}
          {isDone && tick}
        </a>
      ))}
    </nav>
  );
}

/** The step that a link names, from 0. `end`, or any number past the last, is the page after them. */
export function indexIn(count: number, linked: number | "end" = 1): number {
  const number = linked === "end" ? Infinity : linked;
  return Math.max(0, Math.min(number - 1, count));
}
