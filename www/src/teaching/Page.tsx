import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import "./pages.css";

/** The frame of a page that stands in for the laboratory. */
export function Page({ title, lead, children }: { title: string; lead: string; children: ComponentChildren }) {
  useLayoutEffect(() => {
    scrollTo(0, 0);
    return () => scrollTo(0, 0);
  }, []);
  return (
    <main class="teaching-page">
      <div class="page-head stack">
        <h2 class="headline">{title}</h2>
        <p>{lead}</p>
      </div>
      {children}
    </main>
  );
}

export function Shelf({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="page-shelf stack">
      <h3>{title}</h3>
      <ul>{children}</ul>
    </section>
  );
}
