import { useSignal } from "@preact/signals";
import type { Layout } from "../../engine/instance.js";
import { type RunOptions, run } from "../../engine/lanes.js";
import { say } from "../../engine/words.js";
import { offGoal } from "../../panels/explore/offGoal.js";
import { freshSeed, rearrange } from "../../state/actions.js";
import { setup } from "../../state/document.js";
import { startJob } from "../../state/job.js";
import { metric } from "../../state/metric.js";
import { notify } from "../../state/notices.js";
import { rich } from "../../ui/rich.js";

export function Mixing({ close }: { close(): void }) {
  const typed = useSignal("10");
  function mix(draw: (options: RunOptions) => Promise<Layout>, news: string): void {
    void startJob(draw, (board) => {
      rearrange(board);
      notify(news);
    });
    close();
  }
  const anywhere = () =>
    mix(
      (options) => offGoal(freshSeed(), (seed) => run("design", "scramble", [setup.value, seed], options)),
      say("scramble-done"),
    );
  function away(event: SubmitEvent): void {
    event.preventDefault();
    const distance = Number(typed.value);
    mix(
      async (options) =>
        (await run("design", "atDistance", [setup.value, distance, metric.value, freshSeed()], options)).board,
      say("scramble-exactly", { count: distance, unit: "move", source: "goal" }),
    );
  }
  const box = (
    <input
      id="scramble-distance"
      type="number"
      required
      min={0}
      max={1e6}
      value={typed.value}
      onInput={(event) => {
        typed.value = event.currentTarget.value;
      }}
    />
  );
  return (
    <form class="dialog-body stack" onSubmit={away}>
      {setup.value.drawnGoal && (
        <div class="scramble-away row spread">
          <label class="row" for="scramble-distance">
            {rich("blocks-mix-away", { box })}
          </label>
          <button type="submit" class="primary">
            {say("scramble-go")}
          </button>
        </div>
      )}
      <div class="row">
        <button type="button" onClick={anywhere}>
          {say("scramble-reachable")}
        </button>
      </div>
    </form>
  );
}
