import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useId } from "preact/hooks";
import { lastChange } from "../state/document.js";
import { messageOf } from "../state/notices.js";

/** A fault while its children are drawn goes no further, and lasts until the board changes. */
export function Guarded({ children }: { children: ComponentChildren }) {
  const [fault, recover] = useErrorBoundary();
  useEffect(() => {
    const since = lastChange.peek();
    return fault ? lastChange.subscribe((change) => change !== since && recover()) : undefined;
  }, [fault]);
  return fault ? <span class="note">{messageOf(fault)}</span> : children;
}

export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  const id = useId();
  return (
    <section class="card stack" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      <Guarded>{children}</Guarded>
    </section>
  );
}
