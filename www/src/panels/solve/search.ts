// The search for the shortest way, on several cores where that pays.
import { type Metric, refusal, type Solved, type SolveNews, withCore } from "../../engine/instance.js";
import { lanesFor, type RunOptions, run } from "../../engine/lanes.js";
import type { Moment } from "../../state/document.js";
import { type Job, startJob, type Work } from "../../state/job.js";
import { remembered } from "../../state/remembered.js";
import { keepTables, lendTables } from "./tables.js";

/** Other cores join a search that is still shortening after a second, on a board too large for a quick proof. */
const HELP = { after: 1000, fromCells: 21, toCells: 1000, cores: 4, memory: 64 };

interface Sought {
  from: Moment;
  metric: Metric | undefined;
  /** In milliseconds. */
  time: number;
  /** What an earlier search found. This one begins from nothing, so only what betters that is taken. */
  known?: Solved;
  /** Hears the first solution, and each shorter one. Without it, the job has no interim results. */
  onShorter?(solution: Solved): void;
}

let current: Pick<Job<unknown>, "cancel"> | undefined;

export const stopSearch = (): void => current?.cancel();

/** A job that `stopSearch` ends. */
export function startStoppable<T>(work: Work<T>, use: (result: T) => void): Job<T> {
  const job = startJob(work, use);
  current = job;
  return job;
}

export const startSearch = (sought: Sought, use: (best: Solved) => void): Job<Solved> =>
  startStoppable((options, report) => search(sought, options, report), use);

async function search(sought: Sought, options: RunOptions, report: (best: Solved) => void): Promise<Solved> {
  const [{ from, metric, time, onShorter }, { setup }, { signal }] = [sought, sought.from, options];
  let best = sought.known;
  if (best?.shortest) return best;
  if (best) report(best);

  function take(found: Solved): Solved {
    const known = best ?? found;
    const bounds = withCore((core) => core.bothBounds(known, found));
    const shorter = bounds.length < known.length ? found : known;
    best = { ...shorter, ...bounds };
    remembered.plan = { from, solution: best, metric };
    if (onShorter) report(best);
    if (shorter === found) onShorter?.(found);
    return best;
  }
  function onInterim(heard: unknown): void {
    const news = heard as SolveNews;
    if (news.kind === "tables") void keepTables(news.key, news.bytes);
    else take(news.solution);
  }
  /** Each other core tries other beams. If one fails, the search only goes on without it. */
  function help(): void {
    const cells = setup.board.cells.length;
    if (signal?.aborted || best?.method !== "shortening") return;
    if ((metric ?? "steps") !== "steps" || cells < HELP.fromCells || cells > HELP.toCells) return;
    for (const [variant, lane] of [...lanesFor("solve", HELP.cores).entries()].slice(1)) {
      run(lane, "solve", [setup, { ...request, variant }], { signal, memory: HELP.memory, onInterim }).then(
        (found) => found && take(found),
        () => undefined,
      );
    }
  }

  await lendTables(setup, metric ?? "steps", signal);
  const request = { shortest: true, metric, timeLimit: time };
  setTimeout(help, HELP.after);
  const last = await run("solve", "solve", [setup, request], { ...options, onInterim });
  if (!last) throw refusal("input", "solve-no-way");
  return take(last);
}
