import type { ComponentChildren } from "preact";

/** A well-known shortcut, and whether it happens to be right on this board. */
export function Shortcut({ name, isRight, children }: { name: string; isRight: boolean; children: ComponentChildren }) {
  return (
    <p class={isRight ? "note" : "callout shortcut"}>
      <strong>{isRight ? `Shortcut: ${name}.` : `✕ Shortcut: ${name}.`}</strong> {children}{" "}
      {isRight ? "Here that happens to be right." : "Here that is wrong."}
    </p>
  );
}
