// The named goals that a board can reach.
import { type Analysis, withCore } from "../instance.js";

/** Each named goal costs a verdict, so those that the reason did not need are found when first asked for. */
export function withGoals<A extends Analysis>(analysis: A): A {
  if (analysis.reachableGoals) return analysis;
  let goals: Analysis["reachableGoals"] | undefined;
  const get = () => {
    goals ??= withCore((core) => core.reachableGoals(analysis.board));
    return goals;
  };
  return Object.defineProperty(analysis, "reachableGoals", { get, enumerable: true });
}
