import { Dialog } from "./Dialog.js";
import { download, uncopied } from "./transfer.js";

/** Characters. A text box crawls with more; every link that can be shared fits. */
export const LONGEST_BOXED = 110_000;

function close(): void {
  uncopied.value = undefined;
}

/** Shows the text that the browser would not copy. */
export function CopyByHand() {
  if (!uncopied.value) return null;
  const { what, text } = uncopied.value;
  const fits = text.length <= LONGEST_BOXED;
  return (
    <Dialog title="Copy it yourself" onClose={close}>
      <p role="alert">
        The browser did not allow copying. {fits ? "Copy this by hand, or save it." : "Save it as a file instead."}
      </p>
      {fits && (
        <textarea
          class="digits"
          readOnly
          autofocus
          rows={5}
          aria-label={what}
          value={text}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <div class="row">
        <button type="button" onClick={() => download(`slidelab-${what.toLowerCase().replace(/\W+/g, "-")}.txt`, text)}>
          Save as a file
        </button>
      </div>
    </Dialog>
  );
}
