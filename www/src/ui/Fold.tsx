import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Fields } from "../engine/link.js";
import { fields, isFramed, setFields } from "../state/fields.js";
import { Guarded } from "./Card.js";
import { useInView } from "./Reply.js";

interface Props {
  title: string;
  /** The short answer, which shows while the rest is folded. */
  value?: ComponentChildren;
  /** A link with any of these fields opens it, and closing it takes them out. */
  linkedBy?: (keyof Fields)[];
  children: ComponentChildren;
}

/** The page shows everything, but a frame only what its link asks for: without `by`, never this. */
export function Asked({ by = [], children }: { by?: (keyof Fields)[]; children: ComponentChildren }) {
  return !isFramed.value || by.some((key) => fields.value[key]) ? children : null;
}

/**
 * A question that is one step away. What it holds is not rendered, and so not worked out, until it is opened.
 * A frame has no folds, but only what is in those that its link opens.
 */
export function Fold(props: Props) {
  if (!isFramed.value) return <Folded {...props} />;
  return (
    <Asked by={props.linkedBy}>
      <Guarded>{props.children}</Guarded>
    </Asked>
  );
}

function Folded({ title, value, linkedBy = [], children }: Props) {
  const [wasOpened, setWasOpened] = useState(false);
  const linked = linkedBy.filter((key) => fields.value[key]).join();
  const isOpen = wasOpened || linked !== "";
  function follow(opened: boolean): void {
    setWasOpened(opened);
    if (!opened) setFields(Object.fromEntries(linkedBy.map((key) => [key, undefined])));
  }
  return (
    <section ref={useInView(isOpen && linked)} class="fold" aria-label={title}>
      <details open={isOpen} onToggle={(event) => follow(event.currentTarget.open)}>
        <summary>
          <span>{title}</span> <Guarded>{value}</Guarded>
        </summary>
        <div class="stack">
          <Guarded>{isOpen && children}</Guarded>
        </div>
      </details>
    </section>
  );
}
