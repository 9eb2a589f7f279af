import { copy, download } from "./transfer.js";
import { counted } from "./words.js";

/** More than this many would make the page slow to lay out. */
const MOST_SHOWN = 20_000;

/** Every digit of a long number, to read, copy or save. */
export function Digits({ digits, name }: { digits: string; name: string }) {
  const isCut = digits.length > MOST_SHOWN;
  return (
    <>
      <textarea
        class="digits"
        readOnly
        rows={4}
        aria-label={name}
        value={digits.slice(0, MOST_SHOWN) + (isCut ? "…" : "")}
      />
      <div class="row">
        <button type="button" onClick={() => copy(digits, "Number")}>
          Copy {counted(digits.length, "digit")}
        </button>
        <button type="button" onClick={() => download(`${name.toLowerCase().replaceAll(" ", "-")}.txt`, `${digits}\n`)}>
          Save
        </button>
      </div>
    </>
  );
}
