// The workers' client. Each lane is a queue with a worker of its own, so a long count never delays a verdict.
import { type Calls, type Host, once, refusal } from "./instance.js";
import { type Engine, loadWhole, readyFor } from "./stages.js";
import type { Reply, Request } from "./worker.js";

/** The first three take calls whose time is linear in the board; the others take long work. */
export type LaneName = "edits" | "verdict" | "quick" | "count" | "tilings" | "explore" | "tests" | "solve";

export type Call = keyof Calls;
export type Result<C extends Call> = ReturnType<Calls[C]>;

/** A call's arguments, less the host, which the worker supplies. */
export type Args<C extends Call> =
  Parameters<Calls[C]> extends [...infer Rest, infer Last]
    ? "onInterim" extends keyof Last
      ? Rest
      : Parameters<Calls[C]>
    : Parameters<Calls[C]>;

export interface RunOptions extends Host {
  /** Aborting it rejects the call at once, with its reason. */
  signal?: AbortSignal;
}

interface Job extends RunOptions {
  request: Request;
  hasStarted?: boolean;
  resolve(result: unknown): void;
  reject(failure: unknown): void;
}

/** A cancelled job may finish within this many ms, which is cheaper than a new worker. */
const GRACE = 250;
/** A worker's memory never shrinks, so one that has been idle for this many ms is let go. */
const IDLE = 60_000;

const spawn = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

let spare: Worker | undefined;

/** Starts a worker now, so that the next lane to need one does not wait for it. */
export function keepSpare(): void {
  spare ??= spawn();
}

class Lane {
  private worker: Worker | undefined;
  private running: Job | undefined;
  private waiting: Job[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private onIdle: (() => void)[] = [];

  async idle(): Promise<void> {
    if (this.running) await new Promise<void>((resolve) => this.onIdle.push(resolve));
  }

  add(job: Job): void {
    job.signal?.addEventListener("abort", () => this.cancel(job), { once: true });
    this.waiting.push(job);
    this.advance();
  }

  private cancel(job: Job): void {
    job.reject(job.signal?.reason);
    this.waiting = this.waiting.filter((other) => other !== job);
    if (this.running !== job) return;
    keepSpare();
    this.restartAfter(GRACE);
  }

  private advance(): void {
    if (this.running) return;
    clearTimeout(this.timer);
    const job = this.waiting.shift();
    this.running = job;
    if (!job) {
      for (const resolve of this.onIdle.splice(0)) resolve();
      if (this.worker) this.restartAfter(IDLE);
      return;
    }
    this.worker ??= this.hire();
    this.worker.postMessage(job.request);
  }

  private hire(): Worker {
    const worker = spare ?? spawn();
    spare = undefined;
    let isWatched = false;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.type === "started" && data.lifeline && !isWatched) {
        isWatched = true;
        void navigator.locks.request(data.lifeline, () => this.worker === worker && this.replaceKilled());
      }
      this.hear(data);
    };
    worker.onerror = () => this.fail();
    return worker;
  }

  private hear(reply: Reply): void {
    const job = this.running;
    if (!job) return;
    const listener = job.signal?.aborted ? undefined : job;
    if (reply.type === "started") job.hasStarted = true;
    else if (reply.type === "progress") listener?.onProgress?.(reply.progress);
    else if (reply.type === "interim") listener?.onInterim?.(reply.result);
    else {
      if (reply.type === "done") job.resolve(reply.result);
      else job.reject(refusal(reply.code, reply.message));
      this.running = undefined;
      this.advance();
    }
  }

  /** A job that had started may be what exhausted the worker, so only the user tries it again. */
  private replaceKilled(): void {
    if (this.running && !this.running.hasStarted && !this.running.signal?.aborted) {
      this.waiting.unshift(this.running);
      this.running = undefined;
    }
    this.fail();
  }

  private fail(): void {
    this.running?.reject(refusal("limit", "The engine stopped unexpectedly, and has been restarted."));
    this.restart();
  }

  private restartAfter(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.restart(), delay);
  }

  private restart(): void {
    if (this.worker) Object.assign(this.worker, { onmessage: null, onerror: null }).terminate();
    this.worker = this.running = undefined;
    this.advance();
  }
}

const lanes: Partial<Record<LaneName, Lane>> = {};

/** The whole engine. Its download waits until the first verdict is shown, so as not to compete with it. */
export const wholeEngine = once(async (): Promise<Engine> => {
  const nextTask = () => new Promise((resolve) => setTimeout(resolve));
  await nextTask();
  await lanes.verdict?.idle();
  await nextTask();
  return loadWhole();
});

/** Makes a call of the façade in a lane's worker. */
export async function run<C extends Call>(
  lane: LaneName,
  call: C,
  args: Args<C>,
  options: RunOptions = {},
): Promise<Result<C>> {
  const request = { engine: readyFor(call) ?? (await wholeEngine()), call, args, memory: options.memory };
  options.signal?.throwIfAborted();
  const result = await new Promise((resolve, reject) => {
    lanes[lane] ??= new Lane();
    lanes[lane].add({ ...options, request, resolve, reject });
  });
  return result as Result<C>;
}
