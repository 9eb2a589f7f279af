// One search for the shortest way, and what it has found so far. There is one at a time: a new one stops the last.
import { batch, signal } from "@preact/signals";
import {
  type Progress,
  refusal,
  type Setup,
  type Solved,
  type SolveNews,
  type SolveRequest,
} from "../../engine/instance.js";
import { lanesFor, run } from "../../engine/lanes.js";
import { metric } from "../../state/metric.js";
import { complain } from "../../state/notices.js";
import { memoryLimit } from "../../state/question.js";
import { keepTables, lendTables } from "./tables.js";

/** Milliseconds added to a search that may have to build its tables, since an unfinished build is lost. */
const BUILDING_TIME = 5000;

/** Other cores join a search that is still shortening after a second, on a board too large for a quick proof. */
const HELP = { after: 1000, fromCells: 21, toCells: 1000, cores: 4, memory: 64 };

let current: Search | undefined;

/** The running search, until it has a first solution to show. Any change of the board ends it. */
export const awaited = signal<Search | undefined>(undefined);

export const stopSearch = (): void => current?.stop();

export class Search {
  readonly best = signal<Solved | undefined>(undefined);
  readonly progress = signal<Progress | undefined>(undefined);
  readonly isRunning = signal(false);
  readonly metric = metric.peek();
  private controller = new AbortController();

  /** `onShorter` hears the first solution, and each shorter one. */
  constructor(
    readonly setup: Setup,
    private readonly onShorter?: (solution: Solved) => void,
  ) {}

  /** Searches for so many milliseconds. Gives the best solution, unless it is stopped or fails first. */
  async run(timeLimit: number): Promise<Solved | undefined> {
    stopSearch();
    current = this;
    this.controller = new AbortController();
    const { signal } = this.controller;
    this.isRunning.value = true;
    if (!this.best.peek()) awaited.value = this;
    try {
      const hasTables = await lendTables(this.setup, signal);
      const request = { shortest: true, metric: this.metric, timeLimit: timeLimit + (hasTables ? 0 : BUILDING_TIME) };
      setTimeout(() => this.help(request, signal), HELP.after);
      const last = await run("solve", "solve", [this.setup, request], {
        signal,
        memory: memoryLimit.peek(),
        onProgress: (progress) => {
          this.progress.value = progress;
        },
        onInterim: (news) => this.hear(news as SolveNews),
      });
      if (!last) throw refusal("input", "solve-no-way");
      this.take(last);
      return signal.aborted ? undefined : this.best.peek();
    } catch (failure) {
      if (!signal.aborted) complain(failure);
      return undefined;
    } finally {
      if (!signal.aborted) this.stop();
    }
  }

  readonly stop = (): void => {
    this.controller.abort();
    batch(() => {
      this.isRunning.value = false;
      this.progress.value = undefined;
      if (awaited.peek() === this) awaited.value = undefined;
    });
    if (current === this) current = undefined;
  };

  /** Each other core tries other beams. If one fails, the search only goes on without it. */
  private help(request: SolveRequest, signal: AbortSignal): void {
    const cells = this.setup.board.cells.length;
    if (signal.aborted || this.best.peek()?.method !== "shortening") return;
    if ((request.metric ?? "steps") !== "steps" || cells < HELP.fromCells || cells > HELP.toCells) return;
    const options = { signal, memory: HELP.memory, onInterim: (news: unknown) => this.hear(news as SolveNews) };
    for (const [variant, lane] of [...lanesFor("solve", HELP.cores).entries()].slice(1)) {
      run(lane, "solve", [this.setup, { ...request, variant }], options).then(
        (found) => found && this.take(found),
        () => undefined,
      );
    }
  }

  private hear(news: SolveNews): void {
    if (news.kind === "tables") void keepTables(news.key, news.bytes);
    else this.take(news.solution);
  }

  /** A second run begins from nothing, so only what betters the first is taken. */
  private take(found: Solved): void {
    const known = this.best.peek();
    const shorter = known && known.length <= found.length ? known : found;
    const lowerBound = Math.max(found.lowerBound, known?.lowerBound ?? 0);
    this.best.value = { ...shorter, lowerBound, shortest: lowerBound === shorter.length };
    if (shorter === found) this.onShorter?.(found);
  }
}
