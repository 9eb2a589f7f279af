// Edits of a large board take too long for the main thread, so they wait their turn and are made in a worker.
import type { Edit, Setup } from "../engine/instance.js";
import { run } from "../engine/lanes.js";
import { withStarter } from "../engine/stages.js";
import { shown } from "./editor.js";
import { complain } from "./notices.js";

interface Waiting {
  change: Edit;
  gesture: unknown;
  finish(edited: Setup): void;
}

/** The first is being made. */
const backlog: Waiting[] = [];

const strokeOf = ({ change }: Waiting) =>
  typeof change === "object" && "paint" in change ? change.paint[1] : undefined;

export function editLater(edit: Waiting): void {
  // A hand is faster than the worker, so the waiting parts of one stroke are made as one.
  const last = backlog.length > 1 ? backlog.at(-1) : undefined;
  const [stroke, more] = [last && strokeOf(last), strokeOf(edit)];
  if (stroke && more && last?.gesture === edit.gesture) stroke.push(...more);
  else if (backlog.push(edit) === 1) void drain();
}

/** Makes the waiting edits at once, on this thread. */
export function finishEdits(): void {
  for (const { change, finish } of backlog.splice(0)) finish(withStarter((core) => core.edit(shown.value, change)));
}

async function drain(): Promise<void> {
  for (let edit = backlog[0]; edit; edit = backlog[0]) {
    const before = shown.value;
    const edited = await run("edits", "edit", [before, edit.change]).catch(complain);
    if (backlog[0] !== edit) return;
    // After an undo, or on another board, what was waiting no longer applies.
    if (shown.value !== before) backlog.length = 0;
    else if (edited) edit.finish(edited);
    backlog.shift();
  }
}
