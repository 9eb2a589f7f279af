// What the link and the embedded view have in common: the switches for a quiz or a challenge, and the limits of an address.

import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { say } from "../../engine/words.js";
import { hasGoal } from "../../state/document.js";
import { useFollow } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { chatWarning, fragmentFor, photoWarning, type Shared, sharedTask, taskChoice } from "../share.js";

interface Props {
  shared: ReadonlySignal<Shared>;
  children(fragment: string): ComponentChildren;
}

export function LinkTo({ shared, children }: Props) {
  return <AnswerView query={useFollow(shared, ([now]) => fragmentFor(now))}>{children}</AnswerView>;
}

const TASKS = [
  ["quiz", "export-make-quiz", "export-quiz-note"],
  ["challenge", "export-make-challenge", "export-challenge-note"],
] as const;

export function TaskSwitches() {
  const { task: chosen, title } = sharedTask.value;
  const choose = (change: typeof taskChoice.value) => {
    taskChoice.value = { task: chosen, title, ...change };
  };
  return (
    <div class="stack">
      {TASKS.filter(([task]) => task === "quiz" || hasGoal.value).map(([task, label, note]) => (
        <label key={task} class="quiz-switch">
          <input
            type="checkbox"
            checked={task === chosen}
            onChange={() => choose({ task: task === chosen ? undefined : task })}
          />
          <span>
            {say(label)} <span class="note">{say(note)}</span>
          </span>
        </label>
      ))}
      {photoWarning.value && <p class="callout">{photoWarning.value}</p>}
      {chosen === "challenge" && (
        <label class="field">
          {say("label-title")}
          <input
            maxLength={100}
            placeholder={say("challenge-untitled")}
            value={title}
            onInput={({ currentTarget }) => choose({ title: currentTarget.value })}
          />
        </label>
      )}
    </div>
  );
}

export function LengthWarning({ address }: { address: string }) {
  const warning = chatWarning(address);
  return warning ? (
    <p class="callout">
      {say("export-link-long")} {warning}
    </p>
  ) : null;
}

export function LocalWarning() {
  if (!/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)) return null;
  return <p class="note">{say("export-local-only")}</p>;
}
