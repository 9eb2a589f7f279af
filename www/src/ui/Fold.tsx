import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Fields } from "../engine/link.js";
import { fields, setFields } from "../state/fields.js";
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

/** A question that is one step away. What it holds is not rendered, and so not worked out, until it is opened. */
export function Fold({ title, value, linkedBy = [], children }: Props) {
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
