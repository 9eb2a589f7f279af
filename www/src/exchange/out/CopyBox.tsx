import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { copy } from "../../ui/transfer.js";
import { grouped } from "../../ui/words.js";

/** Characters. More would be slow to lay out; every link that can be shared fits. */
const MOST_SHOWN = { lines: 10_000, address: 110_000 };

interface Props {
  /** What it is, as in "Link copied". */
  name: string;
  text: string;
  kind: keyof typeof MOST_SHOWN;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** A text with a button to copy it. Where the browser refuses, the text is selected for copying by hand. */
export function CopyBox({ name, text, kind, children }: Props) {
  const box = useRef<HTMLTextAreaElement>(null);
  const isCut = text.length > MOST_SHOWN[kind];
  const copyOrSelect = async () => {
    if (!(await copy(text, name)) && !isCut) box.current?.focus();
  };
  return (
    <>
      <textarea
        ref={box}
        class="copy-box"
        readOnly
        aria-label={name}
        rows={kind === "lines" ? 9 : 3}
        wrap={kind === "lines" ? "off" : "soft"}
        value={text.slice(0, MOST_SHOWN[kind])}
        onFocus={(event) => event.currentTarget.select()}
      />
      {isCut && <p class="note">This is only the start. The buttons give all {grouped(text.length)} characters.</p>}
      <div class="row">
        <button type="button" class="primary" onClick={copyOrSelect}>
          Copy
        </button>
        {children}
      </div>
    </>
  );
}
