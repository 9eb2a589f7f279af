import type * as wire from "../instance.js";
import { read, type TextOptions, type WorkOptions, withHost } from "./options.js";

export type { Technique } from "../instance.js";

export interface CoachStep extends Omit<wire.CoachStep, "moves"> {
  /** From, to, from, to… */
  moves: number[];
}

export interface CoachStage extends Omit<wire.CoachStage, "steps"> {
  /** None if its tiles are home already. */
  steps: CoachStep[];
}

export interface Coaching extends Omit<wire.Coaching, "stages"> {
  stages: CoachStage[];
}

/**
 * Solves as people do, in named steps: row by row, and then the last two rows column by column. It is for open
 * rectangles of different tiles with one empty cell.
 *
 * @example coach("1 2 3/4 5 6/7 . 8").solved // true
 */
export function coach(text: string, options: TextOptions & WorkOptions = {}): Coaching {
  const { setup } = read(text, options);
  const { solved, stages } = withHost(options, (core, host) => core.coach(setup, host));
  const listed = (step: wire.CoachStep): CoachStep => ({ ...step, moves: Array.from(step.moves) });
  return { solved, stages: stages.map((stage) => ({ ...stage, steps: stage.steps.map(listed) })) };
}
