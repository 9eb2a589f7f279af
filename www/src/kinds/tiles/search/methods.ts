// The textbook's methods and estimates, in the page's words.
import type { Algorithm, Ending, Heuristic } from "../../../engine/instance.js";

export interface Method {
  algorithm: Algorithm;
  heuristic: Heuristic;
}

export const ALGORITHMS: Record<Algorithm, { name: string; rule: string; isBlind?: boolean }> = {
  bfs: { name: "Breadth-first", rule: "It takes the position with the least g first.", isBlind: true },
  dfs: { name: "Depth-first", rule: "It takes the position with the greatest g first.", isBlind: true },
  greedy: { name: "Greedy", rule: "It takes the position with the least h first." },
  astar: { name: "A*", rule: "It takes the position with the least f = g + h first, and of those the least h." },
  idastar: {
    name: "IDA*",
    rule: "It goes depth first while f = g + h is within a bound, then raises it and starts again.",
  },
};

export const HEURISTICS: Record<Heuristic, { name: string; rule: string }> = {
  none: { name: "None", rule: "With no estimate, h is always 0." },
  misplaced: { name: "Misplaced tiles", rule: "Each tile that is not at home counts 1." },
  manhattan: { name: "Manhattan distance", rule: "Each tile counts the rows and columns to its home." },
  conflicts: {
    name: "Linear conflicts",
    rule: "Manhattan distance, and 2 more when an outlined tile must leave its row or column to let others pass.",
  },
};

export const STOPS: Record<Exclude<Ending, "solved">, string> = {
  exhausted: "impossible",
  paused: "stopped",
  time: "out of time",
  memory: "out of memory",
};

export const keysOf = <Key extends string>(table: Record<Key, unknown>) => Object.keys(table) as Key[];

export const nameOf = ({ algorithm, heuristic }: Method): string =>
  ALGORITHMS[algorithm].name + (heuristic === "none" ? "" : `, ${heuristic === "manhattan" ? "Manhattan" : heuristic}`);
