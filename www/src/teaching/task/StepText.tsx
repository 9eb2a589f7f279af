import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../engine/words.js";
import { bringIntoView } from "../../ui/Reply.js";
import { ReadAloud } from "./ReadAloud.js";

/** Scrolls as much of a new step into view as fits. Where all cannot be seen, the later in this list prevails. */
function showOpening(heading: HTMLElement | null): void {
  const card = heading?.closest("section");
  const parts =
    card?.nextElementSibling?.querySelectorAll(
      ".task-head > .stack, .task-goal canvas, .choices, .number-answer, .reply > .note",
    ) ?? [];
  for (const part of [card, ...parts, heading]) bringIntoView(part);
}

interface Props {
  title: string;
  /** What stands above the title. */
  head?: ComponentChildren;
  children: ComponentChildren;
}

/** The card that a lesson's step opens with. Its task's card is to follow it. */
export function StepText({ title, head, children }: Props) {
  const heading = useRef<HTMLHeadingElement>(null);
  // A frame does not take the focus from the page around it.
  useLayoutEffect(
    () => void ((window === top || document.hasFocus()) && heading.current?.focus({ preventScroll: true })),
    [],
  );
  // Not a layout effect: the step's tools and board must first have taken their room.
  useEffect(() => showOpening(heading.current), []);
  return (
    <section class="card stack lesson" aria-label={say("lesson-region")} data-board-keys>
      {head}
      <div class="row spread step-title">
        <h3 ref={heading} tabIndex={-1}>
          {title}
        </h3>
        <ReadAloud />
      </div>
      {children}
    </section>
  );
}
