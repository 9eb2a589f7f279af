import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/**
 * Scrolls an element into view whenever `of` changes, unless that is `false`. What it shows may arrive later, so it
 * is kept in view as it grows, until the user does something else.
 */
export function useInView<E extends HTMLElement>(of: unknown) {
  const ref = useRef<E>(null);
  useEffect(() => {
    const element = ref.current;
    // In a frame, only the user may scroll the page around it.
    if (!element || of === false || (window !== top && !document.hasFocus())) return;
    const observer = new ResizeObserver(() => element.offsetHeight && element.scrollIntoView({ block: "nearest" }));
    const stop = new AbortController();
    stop.signal.onabort = () => observer.disconnect();
    observer.observe(element);
    for (const type of ["pointerdown", "wheel", "keydown"]) {
      addEventListener(type, () => stop.abort(), { signal: stop.signal, capture: true, passive: true });
    }
    return () => stop.abort();
  }, [of]);
  return ref;
}

/** The answer to an action. It is spoken, and comes into view when it appears and whenever `of` changes. */
export function Reply({ of, children }: { of?: unknown; children: ComponentChildren }) {
  return (
    <div ref={useInView<HTMLDivElement>(of)} class="reply stack" role="status">
      {children}
    </div>
  );
}
