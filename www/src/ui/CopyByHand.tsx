import { say } from "../engine/words.js";
import { Dialog } from "./Dialog.js";
import { download, uncopied } from "./transfer.js";

/** Characters. A text box crawls with more; every link that can be shared fits. */
export const LONGEST_BOXED = 110_000;

function close(): void {
  uncopied.value = undefined;
}

/** Shows the text that the browser would not copy. */
export function CopyByHand() {
  const text = uncopied.value;
  if (text === undefined) return null;
  const fits = text.length <= LONGEST_BOXED;
  return (
    <Dialog title={say("uncopied-title")} onClose={close}>
      <p role="alert">{say(fits ? "uncopied-advice" : "uncopied-too-long")}</p>
      {fits && (
        <textarea
          class="digits"
          readOnly
          autofocus
          rows={5}
          aria-label={say("uncopied-text")}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <div class="row">
        <button type="button" onClick={() => download("slidelab.txt", text)}>
          {say("uncopied-save")}
        </button>
      </div>
    </Dialog>
  );
}
