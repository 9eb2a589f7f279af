// The less usual scrambles, and the seed that makes any of them repeatable.
import { signal } from "@preact/signals";
import type { Away, Layout } from "../../engine/instance.js";
import { type RunOptions, run } from "../../engine/lanes.js";
import { rearrange } from "../../state/actions.js";
import { setup } from "../../state/document.js";
import { startJob } from "../../state/job.js";
import { notify } from "../../state/notices.js";
import { into, Segmented } from "../../ui/Segmented.js";
import { counted } from "../../ui/words.js";
import { stepWord } from "../counting.js";
import { atGoal } from "./ScrambleButton.js";
import "./explore.css";

const SOURCES = [
  ["the goal", "the goal"],
  ["where it was", "here"],
] as const;

const typedSeed = signal("");
const typedMoves = signal("10");
const source = signal<(typeof SOURCES)[number][0]>("the goal");

/** Short enough to read out to a class. */
const SEEDS = 1_000_000;

function describe({ moves, isExact }: Away, wanted: number): string {
  const distance = `${counted(moves, stepWord.value)} from ${source.peek()}`;
  if (!isExact) return `The board is at most ${distance}; there may be a shorter way.`;
  return moves < wanted ? `The board is ${distance}, and no position is farther.` : `The board is exactly ${distance}.`;
}

async function draw(kind: string | null | undefined, seed: number, options: RunOptions): Promise<[Layout, string]> {
  if (kind === "reachable") return [await run("quick", "scramble", [setup.value, seed], options), "Scrambled."];
  if (kind === "any") {
    const board = await run("quick", "anyArrangement", [setup.value, seed], options);
    return [board, "The tiles were lifted and put back anywhere."];
  }
  const [from, wanted] = [source.value === "the goal" ? atGoal() : setup.value, Number(typedMoves.value)];
  const away = await run("quick", "movesAway", [from, wanted, seed], options);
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
        notify(`${news} Seed: ${seed}.`);
      },
    );
    close();
  }
  const keep = (typed: typeof typedSeed) => (event: { currentTarget: HTMLInputElement }) => {
    typed.value = event.currentTarget.value;
  };
  return (
    <form class="dialog-body stack" onSubmit={submit}>
      <div class="scramble-away row">
        <label class="row">
          <input type="number" required min={0} max={1e9} value={typedMoves.value} onInput={keep(typedMoves)} />
          {stepWord.value}s away from
        </label>
        <div class="row spread">
          <Segmented label="Count the moves from" choices={SOURCES} chosen={source.value} onChoose={into(source)} />
          <button type="submit" value="away" class="primary">
            Go
          </button>
        </div>
      </div>
      <div class="row">
        <button type="submit" value="reachable">
          Any reachable position
        </button>
        <button type="submit" value="any">
          Any arrangement
        </button>
        <p class="note">
          A reachable position is one that slides could make from here. Any arrangement lifts the tiles out, so it may
          be impossible to solve.
        </p>
      </div>
      <label class="field">
        Seed, to get the same board again
        <input
          type="number"
          min={0}
          max={Number.MAX_SAFE_INTEGER}
          placeholder="Random"
          value={typedSeed.value}
          onInput={keep(typedSeed)}
        />
      </label>
    </form>
  );
}
