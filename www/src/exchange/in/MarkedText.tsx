// A text box that shows what each part of its text was taken for. The marked copy lies under the transparent box.
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Span } from "../../engine/instance.js";
import { type PlainId, say } from "../../engine/words.js";
import { textIn } from "../../ui/pasted.js";
import type { Source } from "./arrival.js";

type Role = Span["role"];

/** Characters. A text box crawls with more, so a longer text is read without being shown. */
const LONGEST_SHOWN = 20_000;

/** Beyond this many spans, only those that were not used are marked. */
const MOST_MARKS = 2000;

/** Each role's name in the key. in.css gives each its own underline or outline, as well as a colour. */
const ROLES: Record<Role, PlainId> = {
  cell: "opening-role-cell",
  goal: "legend-goal",
  size: "opening-role-size",
  caption: "opening-role-caption",
  numbering: "opening-role-numbering",
  moves: "opening-role-moves",
  "passed-over": "opening-role-passed-over",
  unclear: "opening-role-unclear",
};

function marked(text: string, spans: Span[]) {
  // A text box turns every line ending into \n.
  const piece = (start: number, end?: number) => text.slice(start, end).replace(/\r\n?/g, "\n");
  const shown = spans.filter(({ role }, index) => index < MOST_MARKS || role === "passed-over" || role === "unclear");
  const pieces = shown.flatMap(({ start, end, role }, index) => [
    piece(shown[index - 1]?.end ?? 0, start),
    <span key={start} data-role={role}>
      {piece(start, end)}
    </span>,
  ]);
  // The last line break keeps room for an empty last line.
  return [...pieces, `${piece(shown.at(-1)?.end ?? 0)}\n`];
}

interface Props {
  source: Source;
  spans: Span[] | undefined;
  onChange(text: string): void;
  onEnter(): void;
}

export function MarkedText({ source: { text, name }, spans, onChange, onEnter }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const isShown = text.length <= LONGEST_SHOWN;
  const copy = useMemo(() => isShown && marked(text, spans ?? []), [text, spans]);
  const roles = new Set(isShown ? spans?.map(({ role }) => role) : []);
  // After the dialog has opened, and so has chosen its own first focus.
  useLayoutEffect(() => queueMicrotask(() => box.current?.focus({ preventScroll: true })), []);

  function paste(event: ClipboardEvent): void {
    const pasted = textIn(event.clipboardData);
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    onChange(pasted);
  }

  const example = name ? "" : "8 1 3\n4 0 2\n7 6 5";
  return (
    <div class="stack">
      <label class="note" for="source">
        {name ?? say("opening-text-field")}
      </label>
      <div class="source">
        <div>
          <pre aria-hidden="true">{copy}</pre>
          <textarea
            ref={box}
            id="source"
            wrap="off"
            spellcheck={false}
            autocapitalize="off"
            value={isShown ? text : ""}
            placeholder={isShown ? example : say("opening-text-too-long", { count: text.length })}
            onInput={(event) => onChange(event.currentTarget.value)}
            onPaste={paste}
            onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && onEnter()}
          />
        </div>
      </div>
      <p class="source-key row" aria-hidden="true">
        {(Object.keys(ROLES) as Role[])
          .filter((role) => roles.has(role))
          .map((role) => (
            <span key={role} data-role={role}>
              {say(ROLES[role])}
            </span>
          ))}
      </p>
    </div>
  );
}
