import { say } from "../engine/words.js";
import { copy, download } from "./transfer.js";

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
        <button type="button" onClick={() => copy(digits, "digits-copied")}>
          {say("digits-copy", { count: digits.length })}
        </button>
        <button type="button" onClick={() => download(`${name.replaceAll(" ", "-")}.txt`, `${digits}\n`)}>
          {say("save")}
        </button>
      </div>
    </>
  );
}
