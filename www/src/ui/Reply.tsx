import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** The answer to an action. It is spoken, and scrolls into view when it appears and whenever `of` changes. */
export function Reply({ of, children }: { of?: unknown; children: ComponentChildren }) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (element.current?.hasChildNodes()) element.current.scrollIntoView({ block: "nearest" });
  }, [of]);
  return (
    <div ref={element} class="reply stack" role="status">
      {children}
    </div>
  );
}
