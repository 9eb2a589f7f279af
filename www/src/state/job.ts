// Work for the position on screen that a button asks for, such as a scramble. There is one job at a time.
import { signal } from "@preact/signals";
import type { Progress } from "../engine/instance.js";
import type { RunOptions } from "../engine/lanes.js";
import { setup } from "./document.js";
import { complain } from "./notices.js";
import { memoryLimit } from "./question.js";

export const job = signal<{ cancel(): void; progress?: Progress } | undefined>(undefined);

/** Hands the result to `use`, unless the job is cancelled, gives way to another, or the board changes first. */
export async function startJob<T>(work: (options: RunOptions) => Promise<T>, use: (result: T) => void): Promise<void> {
  job.peek()?.cancel();
  const [controller, before] = [new AbortController(), setup.peek()];
  const cancel = () => controller.abort();
  const stopWatching = setup.subscribe((now) => now !== before && cancel());
  const onProgress = (progress?: Progress) => {
    if (!controller.signal.aborted) job.value = { cancel, progress };
  };
  onProgress();
  try {
    const result = await work({ signal: controller.signal, memory: memoryLimit.peek(), onProgress });
    stopWatching();
    if (!controller.signal.aborted) use(result);
  } catch (failure) {
    if (!controller.signal.aborted) complain(failure);
  } finally {
    stopWatching();
    if (job.peek()?.cancel === cancel) job.value = undefined;
  }
}
