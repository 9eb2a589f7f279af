import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

/** Scrolls as little as it takes. The platform's own call would also scroll the page around a frame. */
export function bringIntoView(element: Element | null | undefined): void {
  if (window === top) element?.scrollIntoView({ block: "nearest" });
  else {
    for (let box = element?.parentElement; element && box; box = box.parentElement) {
      if (getComputedStyle(box).overflowY !== "auto") continue;
      const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
      const [above, below] = [inner.top - outer.top, inner.bottom - outer.bottom];
      if (above * below > 0) box.scrollTop += Math.abs(above) < Math.abs(below) ? above : below;
    }
  }
}

/**
 * Scrolls an element into view whenever `of` changes, unless that is `false`. What it shows may arrive later, so it
 * is kept in view as it grows, until the user does something else.
 */
export function useInView<E extends HTMLElement>(of: unknown) {
  const ref = useRef<E>(null);
  useEffect(() => {
    const element = ref.current;
    // A frame opens at its top.
    if (!element || of === false || (window !== top && !document.hasFocus())) return;
    const observer = new ResizeObserver(() => element.offsetHeight && bringIntoView(element));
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

interface Props {
  of?: unknown;
  /** It is a list that grows, of which only what is new is spoken. */
  grows?: boolean;
  children: ComponentChildren;
}

/** The answer to an action. It is spoken, and comes into view when it appears and whenever `of` changes. */
export function Reply({ of, grows, children }: Props) {
  return (
    <div ref={useInView<HTMLDivElement>(of)} class="reply stack" role="status" aria-atomic={!grows}>
      {children}
    </div>
  );
}
