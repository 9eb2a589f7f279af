import type { ComponentChildren } from "preact";
import { type PlainId, say } from "../../engine/words.js";

/** A well-known shortcut, what it gives, and whether that happens to be right on this board. */
export function Shortcut({
  name,
  isRight,
  children,
}: {
  name: PlainId;
  isRight: boolean;
  children: ComponentChildren;
}) {
  return (
    <p class={isRight ? "note" : "callout shortcut"}>
      <strong>
        {!isRight && "✕ "}
        {say(name)}
      </strong>{" "}
      {children} {say(isRight ? "shortcut-right" : "shortcut-wrong")}
    </p>
  );
}
