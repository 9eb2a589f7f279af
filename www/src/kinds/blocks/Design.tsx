// Help for puzzle makers. What it finds is shown, and changes the board only when it is picked.
import "./blocks.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail.js";
import type { Among, Metric, Progress, Setup, Spare } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { say } from "../../engine/words.js";
import { freshSeed } from "../../state/actions.js";
import { addressOf, fragmentOf } from "../../state/address.js";
import { commit, puzzle, sameSetup, unplayed } from "../../state/document.js";
import { metric } from "../../state/metric.js";
import { messageOf } from "../../state/notices.js";
import { ask, memoryLimit } from "../../state/question.js";
import { AnswerView, Working } from "../../ui/AnswerView.js";
import { Reply } from "../../ui/Reply.js";
import { copy } from "../../ui/transfer.js";
import { isSolvable, posed, shortest } from "./questions.js";

const SECONDS = 10;

const spare = ask("count", "sparePieces", () =>
  posed.value && isSolvable.value ? [posed.value, metric.value] : undefined,
);

export function Design() {
  if (!posed.value) return <p class="note">{say("design-no-goal")}</p>;
  return (
    <>
      <AnswerView question={spare}>{(found) => found && found.length > 0 && <p>{describeSpare(found)}</p>}</AnswerView>
      <Searches start={posed.value} />
      <div class="design-part stack">
        <h3>{say("design-share")}</h3>
        <p class="note">{say("design-share-note")}</p>
        <div class="row">
          <button type="button" onClick={() => copy(playOnlyAddress(), say("design-share-link"))}>
            {say("design-share-copy")}
          </button>
        </div>
      </div>
    </>
  );
}

async function playOnlyAddress(): Promise<string> {
  const best = shortest.result.value;
  const fields: [string, string][] = [["play", "1"]];
  if (metric.value) fields.push(["metric", metric.value]);
  if (best?.shortest && best.length > 0) fields.push(["par", String(best.length)]);
  return addressOf(await fragmentOf(puzzle.value, fields));
}

function describeSpare({ unmoved, removable }: Spare): string {
  if (unmoved.length === 0) return say("design-all-move");
  if (removable.length === 0) return say("design-idle-needed", { unmoved, count: unmoved.length });
  return say("design-idle-spare", { unmoved, removable });
}

interface Find {
  setup: Setup;
  length: number;
}

interface Hunt {
  aim: Among | "harder";
  start: Setup;
  metric: Metric | undefined;
  /** The hardest first. */
  finds: Find[];
  stop(): void;
  progress?: Progress;
  /** Once it is over: what it came to. */
  outcome?: string;
}

/** The latest search. Closing its fold stops it, and keeps its finds. */
const hunt = signal<Hunt | undefined>(undefined);

function outcomeOf(aim: Hunt["aim"], best: Find | undefined, isWhole: boolean): string {
  if (best) {
    const count = best.length;
    return aim === "harder"
      ? say("design-harder-found", { count })
      : say("design-hardest-found", { among: aim, count });
  }
  if (!isWhole) return say("answer-cancelled");
  return aim === "harder"
    ? say("design-harder-none", { seconds: SECONDS })
    : say("design-hardest-none", { among: aim });
}

function Searches({ start }: { start: Setup }) {
  const now = hunt.value;
  // Finds stay on show while the board is the one that they came from, or one of them.
  const isRelevant =
    now?.metric === metric.value &&
    [now?.start, ...(now?.finds ?? []).map(({ setup }) => setup)].some((each) => each && sameSetup(each, start));
  useEffect(() => (isRelevant ? now?.stop : undefined), [isRelevant, now?.stop]);

  async function begin(aim: Hunt["aim"]): Promise<void> {
    const controller = new AbortController();
    const own: Hunt = { aim, start, metric: metric.value, finds: [], stop: () => controller.abort() };
    const update = (changes: Partial<Hunt>) => {
      if (hunt.peek()?.stop === own.stop) hunt.value = { ...Object.assign(own, changes) };
    };
    const add = (find: Find) => update({ finds: [find, ...own.finds] });
    const options = {
      signal: controller.signal,
      memory: memoryLimit.peek(),
      onProgress: (progress: Progress) => update({ progress }),
      onInterim: (find: unknown) => add(find as Find),
    };
    hunt.value = own;
    try {
      if (aim === "harder") await run("design", "harder", [start, own.metric, freshSeed(), 1000 * SECONDS], options);
      else {
        const found = await run("design", "hardest", [start, aim, own.metric], options);
        if (found) add({ setup: { ...start, board: found.board }, length: found.length });
      }
      update({ outcome: outcomeOf(aim, own.finds[0], true) });
    } catch (failure) {
      update({ outcome: controller.signal.aborted ? outcomeOf(aim, own.finds[0], false) : messageOf(failure) });
    }
  }

  const button = (aim: Hunt["aim"], label: string) => (
    <button type="button" onClick={() => begin(aim)}>
      {label}
    </button>
  );
  const shown = isRelevant && now && <Finds {...now} />;
  return (
    <>
      <div class="design-part stack">
        <h3>{say("design-hardest")}</h3>
        <div class="row">
          {button("reachable", say("design-hardest-reachable"))}
          {button("all", say("design-hardest-all"))}
        </div>
        {now?.aim !== "harder" && shown}
      </div>
      <div class="design-part stack">
        <h3>{say("design-change")}</h3>
        <p class="note">{say("design-change-note", { seconds: SECONDS })}</p>
        <div class="row">{button("harder", say("design-harder"))}</div>
        {now?.aim === "harder" && shown}
      </div>
    </>
  );
}

function Finds({ finds, progress, outcome, stop }: Hunt) {
  return (
    <Reply of={stop}>
      {outcome ? <p>{outcome}</p> : <Working progress={progress} onCancel={stop} />}
      {finds.length > 0 && (
        <div class="finds" aria-live="off">
          {finds.map((find) => (
            <Choice key={find.length} find={find} />
          ))}
        </div>
      )}
    </Reply>
  );
}

function Choice({ find: { setup, length } }: { find: Find }) {
  const isUsed = sameSetup(setup, puzzle.value);
  const name = say("design-find", { count: length });
  return (
    <button
      type="button"
      aria-label={name}
      aria-pressed={isUsed}
      onClick={() => isUsed || commit(unplayed(setup), { kind: "edit" })}
    >
      <Thumbnail board={setup.board} goal={setup.drawnGoal} label={name} width={104} />
      {say("move-count", { count: length })}
    </button>
  );
}
