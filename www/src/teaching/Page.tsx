import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { Fields } from "../engine/link.js";
import { type PlainId, say } from "../engine/words.js";
import { view } from "../state/fields.js";
import { linkTo } from "../state/links.js";
import "./pages.css";

const TABS = {
  "section-learn": { lessons: "page-lessons", gallery: "page-gallery" },
  "teach-heading": { set: "page-set-work", mark: "teach-tab-mark", worksheet: "sheet-print" },
} satisfies Partial<Record<PlainId, Partial<Record<NonNullable<Fields["view"]>, PlainId>>>>;

interface Props {
  title: string;
  lead: string;
  isNarrow?: boolean;
  children: ComponentChildren;
}

/** The frame of a page that stands in for the laboratory. */
export function Page({ title, lead, isNarrow, children }: Props) {
  useLayoutEffect(() => {
    scrollTo(0, 0);
    return () => scrollTo(0, 0);
  }, []);
  return (
    <main class={isNarrow ? "teaching-page narrow" : "teaching-page"}>
      <nav class="page-tabs" aria-label={say("teach-tabs")}>
        {Object.entries(TABS).map(([heading, pages]) => (
          <div key={heading}>
            <strong>{say(heading as PlainId)}</strong>
            {Object.entries(pages).map(([page, id]) => (
              <a
                key={page}
                href={linkTo({ view: page as Fields["view"] })}
                aria-current={view.value === page && "page"}
              >
                {say(id as PlainId)}
              </a>
            ))}
          </div>
        ))}
      </nav>
      <div class="page-head stack">
        <h2 class="headline">{title}</h2>
        <p>{lead}</p>
      </div>
      {children}
    </main>
  );
}

/** A titled grid of entries. A compact one has each picture beside its words, and not above them. */
export function Shelf({
  title,
  isCompact,
  children,
}: {
  title: string;
  isCompact?: boolean;
  children: ComponentChildren;
}) {
  return (
    <section class="page-shelf stack">
      <h3>{title}</h3>
      <ul class={isCompact ? "compact" : undefined}>{children}</ul>
    </section>
  );
}

interface EntryProps {
  title: string;
  link: string;
  picture?: ComponentChildren;
  children: ComponentChildren;
}

export function Entry({ title, link, picture, children }: EntryProps) {
  return (
    <li class="card entry">
      {picture}
      <div class="stack">
        <h4>
          <a href={link}>{title}</a>
        </h4>
        {children}
      </div>
    </li>
  );
}
