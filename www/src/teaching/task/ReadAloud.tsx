// Reads a lesson aloud: what its cards show, and from then on whatever appears in them.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { say } from "../../engine/words.js";
import { notify } from "../../state/notices.js";
import { localVoice, speak, speech } from "./voice.js";

/** Running counts are left out: they would cut the reading short at every slide. */
const PASSAGES = `.lesson :is(h3, .learned li), .lesson > p,
  .task :is(.teacher-words, .prompt, .live-verdict, .proof li, .proof-caption, .choices button, .callout)`;

/** Milliseconds between hushing and speaking. Some browsers drop what is said at once. */
const BREATH = 100;

/** There while the lesson is being read. */
const reading = signal<AbortController | undefined>(undefined);

const stop = () => reading.peek()?.abort();

function fail(): void {
  stop();
  notify(say("aloud-failed"));
}

/** Each text under a key that is new if it has changed, or moved from the choices into the proof. */
function passages(): Map<string, string> {
  const found = Array.from(document.querySelectorAll(PASSAGES), ({ tagName, textContent }): [string, string] => [
    tagName + textContent,
    (textContent ?? "").replace(/[✓✕]/g, "").trim(),
  ]);
  return new Map(found.filter(([, text]) => text));
}

function start(): void {
  const controller = new AbortController();
  let known = passages();
  /** Those that are yet to be spoken. */
  let waiting = known;
  let timer: number | undefined;
  const observer = new MutationObserver(() => {
    if (!document.querySelector(".lesson")) return stop();
    const [before, now] = [known, passages()];
    const fresh = [...now].filter(([key]) => !before.has(key));
    known = now;
    if (fresh.length === 0) return;
    speech?.cancel();
    waiting = new Map([...waiting, ...fresh]);
    clearTimeout(timer);
    timer = window.setTimeout(goOn, BREATH);
  });
  function goOn(): void {
    const texts = [...known].filter(([key]) => waiting.has(key)).map(([, text]) => text);
    waiting = new Map();
    speak(texts, fail);
  }
  observer.observe(document.body, { childList: true, characterData: true, subtree: true });
  addEventListener("pagehide", stop, { signal: controller.signal });
  controller.signal.onabort = () => {
    observer.disconnect();
    clearTimeout(timer);
    speech?.cancel();
    reading.value = undefined;
  };
  reading.value = controller;
  // Safari speaks only if it is first asked within a click.
  goOn();
}

/** Absent where the device has no voice of its own for the page's language. */
export function ReadAloud() {
  const [hasVoice, setHasVoice] = useState(() => localVoice() !== undefined);
  useEffect(() => {
    const look = () => setHasVoice(localVoice() !== undefined);
    look();
    speech?.addEventListener("voiceschanged", look);
    return () => speech?.removeEventListener("voiceschanged", look);
  }, []);
  if (!hasVoice && !reading.value) return null;
  return (
    <button type="button" class="link note" onClick={reading.value ? stop : start}>
      {say(reading.value ? "aloud-stop" : "aloud-start")}
    </button>
  );
}
