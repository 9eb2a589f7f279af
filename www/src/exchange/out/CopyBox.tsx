import type { ComponentChildren } from "preact";
import { type PlainId, say } from "../../engine/words.js";
import { LONGEST_BOXED } from "../../ui/CopyByHand.js";
import { copy } from "../../ui/transfer.js";

/** Characters. More would be slow to lay out. */
const MOST_SHOWN = { lines: 10_000, address: LONGEST_BOXED };

interface Props {
  name: PlainId;
  /** Said once it is copied. */
  copied: PlainId;
  text: string;
  kind: keyof typeof MOST_SHOWN;
  /** Further buttons. */
  children?: ComponentChildren;
}

/** A text with a button to copy it. */
export function CopyBox({ name, copied, text, kind, children }: Props) {
  const isCut = text.length > MOST_SHOWN[kind];
  return (
    <>
      <textarea
        class="copy-box"
        readOnly
        aria-label={say(name)}
        rows={kind === "lines" ? 9 : 2}
        wrap={kind === "lines" ? "off" : "soft"}
        value={text.slice(0, MOST_SHOWN[kind])}
        onFocus={(event) => event.currentTarget.select()}
      />
      {isCut && <p class="note">{say("export-only-start", { count: text.length })}</p>}
      <div class="row copy-buttons">
        <button type="button" class="primary" onClick={() => copy(text, copied)}>
          {say("copy")}
        </button>
        {children}
      </div>
    </>
  );
}
