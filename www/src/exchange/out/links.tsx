// What the link and the embedded view have in common: the switches for a quiz or a challenge, and the limits of an address.
import type { ComponentChildren } from "preact";
import { hasGoal } from "../../state/document.js";
import { fragmentFor, photoWarning, type Shared, sharedTask, taskChoice } from "../share.js";
import { useLatest } from "../useLatest.js";

export function LinkTo({ shared, children }: { shared: Shared; children(fragment: string): ComponentChildren }) {
  const { latest, isCurrent } = useLatest(shared, fragmentFor);
  if (latest === undefined) return <progress class="slow" aria-label="Making the link" />;
  return <div class={isCurrent ? "stack" : "stack outdated"}>{children(latest)}</div>;
}

const TASKS = [
  ["quiz", "The answers stay hidden until a guess is made."],
  ["challenge", "Just the puzzle, with par and a clock."],
] as const;

export function TaskSwitches() {
  const { task: chosen, title } = sharedTask.value;
  const choose = (change: typeof taskChoice.value) => {
    taskChoice.value = { task: chosen, title, ...change };
  };
  return (
    <div class="stack">
      {TASKS.filter(([task]) => task === "quiz" || hasGoal.value).map(([task, note]) => (
        <label key={task} class="quiz-switch">
          <input
            type="checkbox"
            checked={task === chosen}
            onChange={() => choose({ task: task === chosen ? undefined : task })}
          />
          <span>
            Make it a {task} <span class="note">{note}</span>
          </span>
        </label>
      ))}
      {photoWarning.value && <p class="callout">{photoWarning.value}</p>}
      {chosen === "challenge" && (
        <label class="field">
          Title
          <input
            maxLength={100}
            placeholder="Can you solve it?"
            value={title}
            onInput={({ currentTarget }) => choose({ title: currentTarget.value })}
          />
        </label>
      )}
    </div>
  );
}

export function LocalWarning() {
  if (!/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)) return null;
  return <p class="note">slidelab is running on this computer only. For other devices, put it on a web site first.</p>;
}
