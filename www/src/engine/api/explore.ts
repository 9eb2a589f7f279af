// Searches over a board's positions. Each takes tiles or a laid domino position.
import { type MetricOptions, read, type TextOptions, type WorkOptions, withHost } from "./options.js";

/**
 * How many positions lie 0, 1, 2… moves from the board.
 *
 * @example distances("1 2/3 .") // [1, 2, 2, 2, 2, 2, 1]
 */
export function distances(text: string, options: TextOptions & WorkOptions & MetricOptions = {}): number[] {
  const { setup } = read(text, options);
  return withHost(options, (core, host) => core.distances(setup, false, options.metric, host)).counts;
}
