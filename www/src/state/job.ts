// Work in the engine's workers that can be watched and cancelled.
import { batch, computed, signal, untracked } from "@preact/signals";
import { isRefusal, type Progress, type Refusal } from "../engine/instance.js";
import type { RunOptions } from "../engine/lanes.js";
import { setup } from "./document.js";
import { attempt, complain, messageOf } from "./notices.js";

/** Why there is no result. Only a refusal has an `id` and `values`. */
export type Failure = Pick<Refusal, "message" | "code"> & Partial<Pick<Refusal, "id" | "values">>;

function failureOf(thrown: unknown): Failure {
  if (!isRefusal(thrown)) return { message: messageOf(thrown), code: "internal" };
  const { message, code, id, values } = thrown;
  return { message, code, id, values };
}

export type JobState<T> =
  | { status: "working"; progress?: Progress }
  | { status: "done"; value: T }
  | ({ status: "failed" } & Failure)
  | { status: "cancelled" };

/** Each call of the engine is to be given the options. `report` takes a result on the way to the final one. */
export type Work<T> = (options: RunOptions & { signal: AbortSignal }, report: (interim: T) => void) => Promise<T>;

/** MiB for one search or count, once the user has raised the standard limit. */
export const memoryLimit = signal<number | undefined>(undefined);

/** It starts at once. However it ends, its calls that are still running are aborted, and it changes no more. */
export class Job<T> {
  readonly state = signal<JobState<T>>({ status: "working" });
  /** The latest result, interim or final. It outlasts a failure or a cancel. */
  readonly found = signal<T | undefined>(undefined);
  private readonly controller = new AbortController();

  /** `hear` is told of each new state. */
  constructor(
    work: Work<T>,
    private readonly hear?: (state: JobState<T>) => void,
  ) {
    const { signal } = this.controller;
    const onProgress = (progress: Progress) => this.become({ status: "working", progress });
    const report = (interim: T) => {
      if (!signal.aborted) this.found.value = interim;
    };
    untracked(async () => work({ signal, memory: memoryLimit.value, onProgress }, report)).then(
      (value) => this.become({ status: "done", value }),
      (thrown) => this.become({ status: "failed", ...failureOf(thrown) }),
    );
  }

  readonly cancel = (): void => this.become({ status: "cancelled" });

  private become(state: JobState<T>): void {
    if (this.controller.signal.aborted) return;
    if (state.status !== "working") this.controller.abort();
    batch(() => {
      this.state.value = state;
      if (state.status === "done") this.found.value = state.value;
    });
    this.hear?.(state);
  }
}

const newest = signal<Pick<Job<unknown>, "state" | "found" | "cancel"> | undefined>(undefined);

/** The job of `startJob`, while it has nothing to show. */
export const awaited = computed(() => {
  const [job, state] = [newest.value, newest.value?.state.value];
  if (job && state?.status === "working" && job.found.value === undefined) return { ...state, cancel: job.cancel };
  return undefined;
});

/**
 * A job for the position on screen, such as a scramble. It takes the place of the last one, and its failure becomes a
 * notice. Until it has a first result, a change of the board cancels it. `use` gets the final result.
 */
export function startJob<T>(work: Work<T>, use: (result: T) => void): Job<T> {
  newest.peek()?.cancel();
  const before = setup.peek();
  const stopWatching = setup.subscribe((now) => now !== before && awaited.peek()?.cancel());
  const job = new Job(work, (state) => {
    if (state.status !== "working") stopWatching();
    if (state.status === "done") attempt(() => use(state.value));
    if (state.status === "failed") complain(state.message);
  });
  newest.value = job;
  return job;
}
