// The less usual scrambles, and the seed that makes any of them repeatable.
import { signal } from "@preact/signals";
import type { Away, Layout } from "../../engine/instance.js";
import { type RunOptions, run } from "../../engine/lanes.js";
import { say } from "../../engine/words.js";
import { rearrange } from "../../state/actions.js";
import { setup } from "../../state/document.js";
import { startJob } from "../../state/job.js";
import { notify } from "../../state/notices.js";
import { rich } from "../../ui/rich.js";
import { into, Segmented } from "../../ui/Segmented.js";
import { stepUnit } from "../counting.js";
import { offGoal } from "./offGoal.js";
import { atGoal } from "./ScrambleButton.js";
import "./explore.css";

const typedSeed = signal("");
const typedMoves = signal("10");
const source = signal<"goal" | "here">("goal");

/** Short enough to read out to a class. */
const SEEDS = 1_000_000;

function describe({ moves, isExact }: Away, wanted: number): string {
  const values = { count: moves, unit: stepUnit.value, source: source.peek() };
  return say(!isExact ? "scramble-at-most" : moves < wanted ? "scramble-farthest" : "scramble-exactly", values);
}

async function draw(kind: string | null | undefined, seed: number, options: RunOptions): Promise<[Layout, string]> {
  if (kind === "reachable" || kind === "any") {
    const call = kind === "any" ? "anyArrangement" : "scramble";
    const board = await offGoal(seed, (each) => run("quick", call, [setup.value, each], options));
    return [board, say(kind === "any" ? "scramble-lifted" : "scramble-done")];
  }
  const [from, wanted] = [source.value === "goal" ? atGoal() : setup.value, Number(typedMoves.value)];
  const away = await offGoal(seed, (each) => run("quick", "movesAway", [from, wanted, each], options));
  return [away.board, describe(away, wanted)];
}

export function ScrambleChoices({ close }: { close(): void }) {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const seed = typedSeed.value === "" ? Math.floor(Math.random() * SEEDS) : Number(typedSeed.value);
    void startJob(
      (options) => draw(event.submitter?.getAttribute("value"), seed, options),
      ([board, news]) => {
        rearrange(board);
        notify(`${news} ${say("scramble-seed-used", { seed: String(seed) })}`);
      },
    );
    close();
  }
  const keep = (typed: typeof typedSeed) => (event: { currentTarget: HTMLInputElement }) => {
    typed.value = event.currentTarget.value;
  };
  const box = (
    <input
      id="scramble-distance"
      type="number"
      required
      min={0}
      max={1e9}
      value={typedMoves.value}
      onInput={keep(typedMoves)}
    />
  );
  const sources = [
    ["goal", say("scramble-from-goal")],
    ["here", say("scramble-from-here")],
  ] as const;
  return (
    <form class="dialog-body stack" onSubmit={submit}>
      <div class="scramble-away row">
        <label class="row" for="scramble-distance">
          {rich("scramble-away", { box, unit: stepUnit.value })}
        </label>
        <div class="row spread">
          <Segmented label={say("scramble-from")} choices={sources} chosen={source.value} onChoose={into(source)} />
          <button type="submit" value="away" class="primary">
            {say("scramble-go")}
          </button>
        </div>
      </div>
      <div class="row">
        <button type="submit" value="reachable">
          {say("scramble-reachable")}
        </button>
        <button type="submit" value="any">
          {say("scramble-any")}
        </button>
        <p class="note">{say("scramble-difference")}</p>
      </div>
      <label class="field">
        {say("scramble-seed")}
        <input
          type="number"
          min={0}
          max={Number.MAX_SAFE_INTEGER}
          placeholder={say("scramble-seed-random")}
          value={typedSeed.value}
          onInput={keep(typedSeed)}
        />
      </label>
    </form>
  );
}
