// Edits of a large board take too long for the main thread, so they wait their turn and are made in a worker.
import type { Edit, Edited } from "../engine/instance.js";
import { run } from "../engine/lanes.js";
import { withStarter } from "../engine/stages.js";
import { drawnOn, shown, shownSide } from "./editor.js";
import { Job } from "./job.js";
import { complain } from "./notices.js";

interface Waiting {
  change: Edit;
  gesture: unknown;
  finish(edited: Edited): void;
}

/** The first is being made. */
const backlog: Waiting[] = [];
let job: Job<Edited> | undefined;

const strokeOf = ({ change }: Waiting) =>
  typeof change === "object" && "paint" in change ? change.paint[1] : undefined;

export function editLater(edit: Waiting): void {
  // A hand is faster than the worker, so the waiting parts of one stroke are made as one.
  const last = backlog.length > 1 ? backlog.at(-1) : undefined;
  const [stroke, more] = [last && strokeOf(last), strokeOf(edit)];
  if (stroke && more && last?.gesture === edit.gesture) stroke.push(...more);
  else if (backlog.push(edit) === 1) makeNext();
}

/** Makes the waiting edits at once, on this thread. */
export function finishEdits(): void {
  job?.cancel();
  for (const { change, finish } of backlog.splice(0))
    finish(withStarter((core) => core.edit(drawnOn.value, shownSide.value, change)));
}

function makeNext(): void {
  const [edit, before] = [backlog[0], shown.value];
  if (!edit) return;
  job = new Job(
    (options) => run("edits", "edit", [drawnOn.value, shownSide.value, edit.change], options),
    (state) => {
      if (state.status === "working" || state.status === "cancelled") return;
      // After an undo, or on another board, what was waiting no longer applies.
      if (shown.value !== before) backlog.length = 0;
      else if (state.status === "done") edit.finish(state.value);
      else complain(state.message);
      backlog.shift();
      makeNext();
    },
  );
}
