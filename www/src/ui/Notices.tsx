import { useEffect } from "preact/hooks";
import { lastChange } from "../state/document.js";
import { announcement, notice } from "../state/notices.js";

const LINGER_MS = 4000;

const dismiss = () => {
  notice.value = undefined;
};

export function Notices() {
  const shown = notice.value;

  // An error stays until it is closed or the user carries on.
  useEffect(() => {
    if (!shown) return;
    const [timer, since] = [shown.isError ? undefined : setTimeout(dismiss, LINGER_MS), lastChange.value];
    const stop = lastChange.subscribe((change) => shown.isError && change !== since && dismiss());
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
            Close
          </button>
        </div>
      )}
    </>
  );
}
