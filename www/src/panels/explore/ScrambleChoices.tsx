// The less usual scrambles, and the seed that makes any of them repeatable.
import { signal } from "@preact/signals";
import type { Away } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { setup } from "../../state/document.js";
import { attempt, notify } from "../../state/notices.js";
import { Segmented } from "../../ui/Segmented.js";
import { counted } from "../../ui/words.js";
import { atGoal, rearrangeTo } from "./ScrambleButton.js";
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
  const distance = `${counted(moves, "move")} from ${source.peek()}`;
  if (!isExact) return `The board is at most ${distance}; there may be a shorter way.`;
  return moves < wanted ? `The board is ${distance}, and no position is farther.` : `The board is exactly ${distance}.`;
}

function mix(kind: string | undefined): void {
  const seed = typedSeed.value === "" ? Math.floor(Math.random() * SEEDS) : Number(typedSeed.value);
  const tell = (news: string) => notify(`${news} Seed: ${seed}.`);
  if (kind === "away") {
    const wanted = Number(typedMoves.value);
    const from = source.value === "the goal" ? atGoal() : setup.value;
    rearrangeTo(run("quick", "movesAway", [from, wanted, seed]), (away) => tell(describe(away, wanted)));
  } else if (kind === "any") {
    rearrangeTo(run("quick", "anyArrangement", [setup.value, seed]), () =>
      tell("The tiles were lifted and put back anywhere."),
    );
  } else {
    rearrangeTo(run("quick", "scramble", [setup.value, seed]), () => tell("Scrambled."));
  }
}

export function ScrambleChoices({ close }: { close(): void }) {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    attempt(() => mix(event.submitter?.getAttribute("value") ?? undefined));
    close();
  }
  const keep = (typed: typeof typedSeed) => (event: { currentTarget: HTMLInputElement }) => {
    typed.value = event.currentTarget.value;
  };
  const choose = (choice: typeof source.value) => {
    source.value = choice;
  };
  return (
    <form class="dialog-body stack" onSubmit={submit}>
      <div class="scramble-away row">
        <label class="row">
          <input type="number" required min={0} max={1e9} value={typedMoves.value} onInput={keep(typedMoves)} />
          moves away from
        </label>
        <div class="row spread">
          <Segmented label="Count the moves from" choices={SOURCES} chosen={source.value} onChoose={choose} />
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
