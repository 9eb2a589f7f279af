// What the link and the embedded view have in common: the quiz switch, and the limits of an address.
import type { ComponentChildren } from "preact";
import { fragmentFor, isQuiz, quizChoice, type Shared } from "../share.js";
import { useLatest } from "../useLatest.js";

export function LinkTo({ shared, children }: { shared: Shared; children(fragment: string): ComponentChildren }) {
  const { latest, isCurrent } = useLatest(shared, fragmentFor);
  if (latest === undefined) return <progress class="slow" aria-label="Making the link" />;
  return <div class={isCurrent ? "stack" : "stack outdated"}>{children(latest)}</div>;
}

export function QuizSwitch() {
  return (
    <label class="quiz-switch">
      <input
        type="checkbox"
        checked={isQuiz.value}
        onChange={(event) => {
          quizChoice.value = event.currentTarget.checked;
        }}
      />
      <span>
        Make it a quiz <span class="note">The answers stay hidden until a guess is made.</span>
      </span>
    </label>
  );
}

export function LocalWarning() {
  if (!/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)) return null;
  return <p class="note">slidelab is running on this computer only. For other devices, put it on a web site first.</p>;
}
