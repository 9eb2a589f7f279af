import { useSignal } from "@preact/signals";
import type { Layout } from "../../engine/instance.js";
import { type RunOptions, run } from "../../engine/lanes.js";
import { freshSeed, rearrange } from "../../state/actions.js";
import { setup } from "../../state/document.js";
import { startJob } from "../../state/job.js";
import { metric } from "../../state/metric.js";
import { notify } from "../../state/notices.js";
import { counted } from "../../ui/words.js";

export function Mixing({ close }: { close(): void }) {
  const typed = useSignal("10");
  function mix(draw: (options: RunOptions) => Promise<Layout>, news: string): void {
    void startJob(draw, (board) => {
      rearrange(board);
      notify(news);
    });
    close();
  }
  const anywhere = () => mix((options) => run("design", "scramble", [setup.value, freshSeed()], options), "Scrambled.");
  function away(event: SubmitEvent): void {
    event.preventDefault();
    const distance = Number(typed.value);
    mix(
      async (options) =>
        (await run("design", "atDistance", [setup.value, distance, metric.value, freshSeed()], options)).board,
      `The board is exactly ${counted(distance, "move")} from the goal.`,
    );
  }
  return (
    <form class="dialog-body stack" onSubmit={away}>
      {setup.value.drawnGoal && (
        <div class="scramble-away row spread">
          <label class="row">
            <input
              type="number"
              required
              min={0}
              max={1e6}
              value={typed.value}
              onInput={(event) => {
                typed.value = event.currentTarget.value;
              }}
            />
            moves from the goal
          </label>
          <button type="submit" class="primary">
            Go
          </button>
        </div>
      )}
      <div class="row">
        <button type="button" onClick={anywhere}>
          Any reachable position
        </button>
      </div>
    </form>
  );
}
