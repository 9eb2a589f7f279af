// A lane: a queue of jobs with a worker of its own, which is replaced when it dies or ignores a cancel.
import { type Host, type Progress, type Refused, refusal, refusalFor } from "./instance.js";

type Listeners = Pick<Host, "onProgress" | "onInterim">;

export interface JobOptions extends Listeners {
  /** Aborting it rejects the job at once, with its reason. */
  signal?: AbortSignal;
}

type Reply =
  | { type: "started"; lifeline: string | undefined }
  | { type: "progress"; progress: Progress }
  | { type: "interim"; result: unknown }
  | { type: "done"; result: unknown }
  | { type: "refused"; refused: Refused };

interface Job<Request> extends JobOptions {
  request(worker: Worker): Request;
  hasStarted?: boolean;
  resolve(result: unknown): void;
  reject(failure: unknown): void;
}

/** A cancelled job may finish within this many ms, which is cheaper than a new worker. */
const GRACE = 250;
/** A worker's memory never shrinks, so one that has been idle for this many ms is let go. */
const IDLE = 60_000;

export class Lane<Request> {
  private worker: Worker | undefined;
  private running: Job<Request> | undefined;
  private waiting: Job<Request>[] = [];
  private timer: ReturnType<typeof setTimeout> | undefined;
  private onIdle: (() => void)[] = [];

  /** `spawn` gives a worker that calls `serve`. `forewarn` is told when one may soon be needed. */
  constructor(
    private spawn: () => Worker,
    private forewarn?: () => void,
  ) {}

  async idle(): Promise<void> {
    if (this.running) await new Promise<void>((resolve) => this.onIdle.push(resolve));
  }

  /** `request` writes the message when the job's turn comes, for the worker that will get it. */
  run(request: (worker: Worker) => Request, options: JobOptions = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      options.signal?.throwIfAborted();
      const job = { ...options, request, resolve, reject };
      job.signal?.addEventListener("abort", () => this.cancel(job), { once: true });
      this.waiting.push(job);
      this.advance();
    });
  }

  private cancel(job: Job<Request>): void {
    job.reject(job.signal?.reason);
    this.waiting = this.waiting.filter((other) => other !== job);
    if (this.running !== job) return;
    this.forewarn?.();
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
    this.worker.postMessage(job.request(this.worker));
  }

  private hire(): Worker {
    const worker = this.spawn();
    let isWatched = false;
    worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if (data.type === "started" && data.lifeline && !isWatched) {
        isWatched = true;
        void navigator.locks.request(data.lifeline, () => this.worker === worker && this.replaceKilled());
      }
      this.hear(data);
    };
    worker.onerror = () => this.fail("internal");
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
      else job.reject(Object.assign(new Error(), reply.refused));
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
    this.fail("limit");
  }

  private fail(code: Refused["code"]): void {
    this.running?.reject(refusal(code, "engine-stopped"));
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

/** The worker's side of a lane: answers each request with what `work` returns or throws. */
export function serve<Request>(work: (request: Request, listeners: Listeners) => Promise<unknown>): void {
  const reply = (message: Reply, transfer: Transferable[] = []) => postMessage(message, { transfer });

  // No event tells the page of a killed worker, so the page waits for a lock that the worker holds for life.
  const lifeline = new Promise<string | undefined>((resolve) => {
    const name = `slidelab worker ${Math.random()}`;
    const hold = () => new Promise(() => resolve(name));
    // Locks are missing on plain http, and refused where storage is.
    (navigator.locks?.request(name, hold) ?? Promise.reject()).catch(() => resolve(undefined));
  });

  addEventListener("message", async ({ data }: MessageEvent<Request>) => {
    reply({ type: "started", lifeline: await lifeline });
    try {
      const result = await work(data, {
        onProgress: (progress) => reply({ type: "progress", progress }),
        onInterim: (result) => reply({ type: "interim", result }),
      });
      reply({ type: "done", result }, result instanceof ImageBitmap ? [result] : []);
    } catch (thrown) {
      // A cloned `Error` would lose all but its message.
      const { code, message, id, values, choices } = refusalFor(thrown);
      reply({ type: "refused", refused: { code, message, id, values, ...(choices && { choices }) } });
    }
  });
}
