import { numeral, say } from "../../engine/words.js";

interface Props {
  /** A step that is done has a `tick` beside its number. */
  steps: { name: string; link: string; tick?: string }[];
  current: number;
}

/** Links to each step of a lesson, or each task of a link. */
export function StepLinks({ steps, current }: Props) {
  return (
    <nav class="step-links" aria-label={say("task-steps")}>
      {steps.map(({ name, link, tick }, index) => (
        <a
          key={link}
          href={link}
          class={tick && (tick === "✓" ? "done" : "over")}
          title={name}
          aria-label={tick ? say("task-step-done", { name }) : name}
          aria-current={index === current && "step"}
        >
          {numeral(index + 1)}
          {tick}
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
