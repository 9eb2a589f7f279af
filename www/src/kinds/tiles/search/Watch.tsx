// A search on the board on screen, one expansion at a time or running. The engine keeps no state: each picture is a
// search from the start that pauses a little later, and running lengthens the stride so that this costs little.
import "./search.css";
import { useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { useMarks } from "../../../board/layers.js";
import type { Marks } from "../../../board/marks.js";
import { type Heuristic, type SearchRun, type Setup, withCore } from "../../../engine/instance.js";
import { say } from "../../../engine/words.js";
import { playback } from "../../../panels/player/playback.js";
import { setup } from "../../../state/document.js";
import { side } from "../../../state/editor.js";
import { ask, latestOf } from "../../../state/query.js";
import { bringIntoView } from "../../../ui/Reply.js";
import { rich } from "../../../ui/rich.js";
import { ALGORITHMS, HEURISTICS, type Method } from "./methods.js";
import { Depths, Tree } from "./Tree.js";

/** Milliseconds for one picture. */
export const TIME_LIMIT = 20_000;

/** While running, so many expansions are shown one by one. */
const SLOW_STEPS = 12;

/** The board on screen or, while moves are played on it, where they began. */
export const searched = (): Setup => playback.value?.from.setup ?? setup.value;

interface Props extends Method {
  children?(run: SearchRun): ComponentChildren;
}

export function Watch({ algorithm, heuristic, children }: Props) {
  const wanted = useSignal({ of: searched(), most: 0, isRunning: false });
  const state = useComputed(() =>
    wanted.value.of === searched() ? wanted.value : { of: searched(), most: 0, isRunning: false },
  );
  const query = useMemo(
    () => ask("searches", "search", () => [searched(), algorithm, heuristic, state.value.most, TIME_LIMIT]),
    [],
  );
  const [{ most, isRunning }, answer, run] = [state.value, query.answer.value, latestOf(query)];
  const isOver = answer.status === "done" && answer.value.ending !== "paused";
  const frame = useRef<HTMLDivElement>(null);
  const go = (next: number, runs = false) => {
    wanted.value = { of: searched(), most: next, isRunning: runs };
  };
  const stride = () => go(most < SLOW_STEPS ? most + 1 : Math.ceil(1.6 * most), true);
  useEffect(() => {
    if (!isRunning || isOver || answer.status !== "done") return;
    const timer = setTimeout(stride, most < SLOW_STEPS ? 300 : 150);
    return () => clearTimeout(timer);
  }, [answer, isRunning]);

  if (answer.status === "failed") return <p class="note">{answer.message}</p>;
  if (!run) return null;
  const isBlind = ALGORITHMS[algorithm].isBlind ?? false;
  const runs = isRunning && !isOver;
  return (
    <>
      <div ref={frame} class="stack" aria-busy={answer.status === "working"}>
        <div class="row search-buttons" onClickCapture={() => bringIntoView(frame.current)}>
          <button
            type="button"
            class="primary"
            data-repeats
            disabled={isOver}
            onClick={() => go((runs ? run.expanded : most) + 1)}
          >
            {say("watch-step")}
          </button>
          <button type="button" disabled={isOver} onClick={() => (runs ? go(run.expanded) : stride())}>
            {say(runs ? "pause" : "watch-run")}
          </button>
          <button type="button" data-repeats disabled={most === 0} onClick={() => go(Math.max(0, run.expanded - 1))}>
            {say("watch-back")}
          </button>
          <button type="button" disabled={most === 0} onClick={() => go(0)}>
            {say("watch-reset")}
          </button>
        </div>
        <div role="status" aria-busy={runs}>
          <Standing run={run} />
        </div>
        {run.tree.length ? <Tree run={run} isBlind={isBlind} /> : <Depths run={run} />}
      </div>
      {children?.(run)}
    </>
  );
}

function Standing({ run: { ending, length = 0, expanded, generated, frontier, bound } }: { run: SearchRun }) {
  return (
    <>
      {ending === "solved" && <strong class="good">{say("watch-solved", { count: length })}</strong>}
      {ending === "exhausted" && <strong class="bad">{say("watch-exhausted")}</strong>}
      {(ending === "time" || ending === "memory") && <strong>{say("watch-stopped", { limit: ending })}</strong>}
      <p class="search-counts">
        <span>{rich("watch-expanded", { count: expanded })}</span>{" "}
        <span>{rich("watch-generated", { count: generated })}</span>{" "}
        <span>{rich("watch-frontier", { count: frontier })}</span>{" "}
        {bound !== undefined && <span>{rich("watch-bound", { bound })}</span>}
      </p>
    </>
  );
}

/** Shows on each tile what it adds to the estimate, and gives the sum. */
export function Estimate({ heuristic }: { heuristic: Heuristic }) {
  const now = setup.value;
  const { costs, detours, total } = useMemo(
    () => withCore((core) => core.estimateTerms(now, heuristic)),
    [now, heuristic],
  );
  const marks = useMemo(
    (): Marks => ({
      badges: { values: costs.map((cost) => cost || -1) },
      outlines: [{ cells: detours, tone: "info" }],
    }),
    [costs],
  );
  useMarks("spotlight", side.value === "goal" ? undefined : marks);
  const terms = [...costs.filter(Boolean), ...(detours.length ? [`${detours.length} × 2`] : [])];
  return (
    <p class="note">
      {say(HEURISTICS[heuristic].rule)}{" "}
      {terms.length > 1 && terms.length < 25
        ? rich("watch-estimate-sum", { terms: terms.join(" + "), total })
        : rich("watch-estimate-total", { total })}
    </p>
  );
}
