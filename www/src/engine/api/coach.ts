import type { Coaching } from "../instance.js";
import { read, type TextOptions, type WorkOptions, withHost } from "./options.js";

export type { Coaching, CoachStage, CoachStep, Technique } from "../instance.js";

/**
 * Solves as people do, in named steps: row by row, and then the last two rows column by column. It is for open
 * rectangles of different tiles with one empty cell.
 *
 * @example coach("1 2 3/4 5 6/7 . 8").solved // true
 */
export function coach(text: string, options: TextOptions & WorkOptions = {}): Coaching {
  const { setup } = read(text, options);
  return withHost(options, (core, host) => core.coach(setup, host));
}
