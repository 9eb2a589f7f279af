// What is known of the shortest way, as sentences. Only a proof earns the words "the shortest way has n".
import type { Solved } from "../../engine/instance.js";
import { counted, grouped } from "../../ui/words.js";

export interface Range {
  /** No solution is shorter. */
  least: number;
  /** The shortest solution known. */
  most: number;
}

export const rangeOf = ({ lowerBound, length }: Solved): Range => ({ least: lowerBound, most: length });

export function describeRange({ least, most }: Range): string {
  const length = least === most ? counted(most, "move") : `between ${grouped(least)} and ${counted(most, "move")}`;
  return `The shortest way has ${length}.`;
}

/** The player's own moves are a solution too, and may be better than any that was found. */
export function describeComparison(own: number, { least, most }: Range): string {
  const took = `You took ${counted(own, "move")}`;
  if (own === least) return `${took}. There is no shorter way!`;
  if (least === most) return `${took}. The shortest way has ${grouped(most)}: that is ${grouped(own - most)} fewer.`;
  const range = describeRange({ least, most: Math.min(own, most) });
  return own <= most ? `${took}, and no shorter way has been found. ${range}` : `${took}. ${range}`;
}
