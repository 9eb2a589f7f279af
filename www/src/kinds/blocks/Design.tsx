// Help for puzzle makers. What it finds is shown, and changes the board only when it is picked.

import { withCore } from "../../engine/instance.js";
import { sentFields } from "../../state/photo.js";
import "./blocks.css";
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail.js";
import type { Among, Metric, Setup, Spare } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { say } from "../../engine/words.js";
import { freshSeed } from "../../state/actions.js";
import { commit, puzzle, sameSetup, unplayed } from "../../state/document.js";
import { Job } from "../../state/job.js";
import { addressOf, fragmentOf } from "../../state/links.js";
import { metric } from "../../state/metric.js";
import { ask } from "../../state/query.js";
import { AnswerView, Working } from "../../ui/AnswerView.js";
import { Reply } from "../../ui/Reply.js";
import { copy } from "../../ui/transfer.js";
import { isSolvable, posed, shortest } from "./queries.js";

const seconds = () => withCore((core) => core.limits()).harderSeconds;

const spare = ask("count", "sparePieces", () =>
  posed.value && isSolvable.value ? [posed.value, metric.value] : undefined,
);

export function Design() {
  if (!posed.value) return <p class="note">{say("design-no-goal")}</p>;
  return (
    <>
      <AnswerView query={spare}>{(found) => found && found.length > 0 && <p>{describeSpare(found)}</p>}</AnswerView>
      <Searches start={posed.value} />
      <div class="design-part stack">
        <h3>{say("design-share")}</h3>
        <p class="note">{say("design-share-note")}</p>
        <div class="row">
          <button type="button" onClick={() => copy(playOnlyAddress(), "design-share-copied")}>
            {say("design-share-copy")}
          </button>
        </div>
      </div>
    </>
  );
}

async function playOnlyAddress(): Promise<string> {
  const best = shortest.result.value;
  const par = (best?.shortest && best.length) || undefined;
  return addressOf(await fragmentOf({ ...sentFields.value, setup: puzzle.value, play: true, par }));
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
  job: Job<Find[]>;
}

/** The latest search. Closing its fold stops it, and keeps its finds. */
const hunt = signal<Hunt | undefined>(undefined);

function begin(aim: Hunt["aim"], start: Setup): void {
  const job = new Job<Find[]>(async (options, report) => {
    if (aim !== "harder") {
      const found = await run("design", "hardest", [start, aim, metric.value], options);
      return found ? [{ setup: { ...start, board: found.board }, length: found.length }] : [];
    }
    let finds: Find[] = [];
    const onInterim = (find: unknown) => {
      finds = [find as Find, ...finds];
      report(finds);
    };
    await run("design", "harder", [start, metric.value, freshSeed(), undefined], { ...options, onInterim });
    return finds;
  });
  hunt.value = { aim, start, metric: metric.value, job };
}

function outcomeOf(aim: Hunt["aim"], best: Find | undefined, isWhole: boolean): string {
  if (best) {
    const count = best.length;
    return aim === "harder"
      ? say("design-harder-found", { count })
      : say("design-hardest-found", { among: aim, count });
  }
  if (!isWhole) return say("answer-cancelled");
  return aim === "harder"
    ? say("design-harder-none", { seconds: seconds() })
    : say("design-hardest-none", { among: aim });
}

function Searches({ start }: { start: Setup }) {
  const now = hunt.value;
  // Finds stay on show while the board is the one that they came from, or one of them.
  const isRelevant =
    now?.metric === metric.value &&
    [now?.start, ...(now?.job.found.value ?? []).map(({ setup }) => setup)].some(
      (each) => each && sameSetup(each, start),
    );
  useEffect(() => (isRelevant ? now?.job.cancel : undefined), [isRelevant, now]);

  const button = (aim: Hunt["aim"], label: string) => (
    <button type="button" onClick={() => begin(aim, start)}>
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
        <p class="note">{say("design-change-note", { seconds: seconds() })}</p>
        <div class="row">{button("harder", say("design-harder"))}</div>
        {now?.aim === "harder" && shown}
      </div>
    </>
  );
}

function Finds({ aim, job }: Hunt) {
  const [state, finds = []] = [job.state.value, job.found.value];
  return (
    <Reply of={job}>
      {state.status === "working" ? (
        <Working progress={state.progress} onCancel={job.cancel} />
      ) : (
        <p>{state.status === "failed" ? state.message : outcomeOf(aim, finds[0], state.status === "done")}</p>
      )}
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
