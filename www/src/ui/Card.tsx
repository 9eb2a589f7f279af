import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useId } from "preact/hooks";
import { lastChange } from "../state/document.js";
import { messageOf } from "../state/question.js";

/** A fault while a card is drawn stays inside that card, and lasts until the board changes. */
export function Card({ title, children }: { title: string; children: ComponentChildren }) {
  const id = useId();
  const [fault, recover] = useErrorBoundary();
  useEffect(() => {
    const since = lastChange.peek();
    return fault ? lastChange.subscribe((change) => change !== since && recover()) : undefined;
  }, [fault]);
  return (
    <section class="card stack" aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {fault ? <p class="note">{messageOf(fault)}</p> : children}
    </section>
  );
}
