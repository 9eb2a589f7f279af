import { useEffect, useMemo } from "preact/hooks";
import { say } from "../engine/words.js";
import { areAnswersHidden } from "../state/activity.js";
import { lastChange } from "../state/document.js";
import { announce, announcement, notice } from "../state/notices.js";

const LINGER_MS = 4000;

const dismiss = () => {
  notice.value = undefined;
};

// What was spoken stays in the page, where it would be taken for the next board's verdict.
lastChange.subscribe(({ kind }) => kind === "open" && announce(""));
areAnswersHidden.subscribe((areHidden) => areHidden && announce(""));

export function Notices() {
  const shown = notice.value;

  const since = useMemo(() => lastChange.peek(), [shown]);

  // An error stays until it is closed or the user carries on. Other news also ends with the board that it is about.
  useEffect(() => {
    if (!shown) return;
    const timer = shown.isError ? undefined : setTimeout(dismiss, LINGER_MS);
    const stop = lastChange.subscribe((change) => {
      if (change !== since && notice.peek() === shown && (shown.isError || change.kind !== "slide")) dismiss();
    });
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, [shown]);

  return (
    <>
      <div class="visually-hidden" aria-live="polite">
        {announcement}
      </div>
      <div role="status">{shown && !shown.isError && <p class="notice">{shown.text}</p>}</div>
      {shown?.isError && (
        <div class="notice error row" role="alert">
          <p>{shown.text}</p>
          <button type="button" class="link" onClick={dismiss}>
            {say("close")}
          </button>
        </div>
      )}
    </>
  );
}
