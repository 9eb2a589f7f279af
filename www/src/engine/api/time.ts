// Time limits. A search stops at its limit; a count cannot stop half way, so it is judged by its estimate.
import { refusal } from "../instance.js";

export interface CountOptions {
  /** Gives every digit, rather than the remainder modulo 1,000,000,007. */
  exact?: boolean;
  /** Milliseconds. A count that is estimated to take longer is refused before it begins. */
  timeLimit?: number;
}

export function checkTimeLimit(timeLimit: number | undefined): void {
  if (timeLimit === undefined || (typeof timeLimit === "number" && timeLimit >= 0)) return;
  throw refusal("input", "The option `timeLimit` must be a number of milliseconds, 0 or more.");
}

/** `estimate` gives seconds. Where it gives none, the count will refuse for a reason of its own. */
export function affordTime({ timeLimit }: CountOptions, estimate: () => number | undefined): void {
  checkTimeLimit(timeLimit);
  if (timeLimit === undefined) return;
  const seconds = estimate() ?? Infinity;
  if (seconds === Infinity || 1000 * seconds <= timeLimit) return;
  const about = Number(seconds.toPrecision(2));
  throw refusal("limit", `This count would take about ${about} s, over the time limit of ${timeLimit / 1000} s.`);
}
