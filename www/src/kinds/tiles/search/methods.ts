// The textbook's methods and estimates, in the page's words.

import type { Algorithm, Heuristic } from "../../../engine/instance.js";
import { type PlainId, say } from "../../../engine/words.js";

export interface Method {
  algorithm: Algorithm;
  heuristic: Heuristic;
}

export const ALGORITHMS: Record<Algorithm, { name: PlainId; rule: PlainId; isBlind?: boolean }> = {
  bfs: { name: "watch-bfs", rule: "watch-bfs-rule", isBlind: true },
  dfs: { name: "watch-dfs", rule: "watch-dfs-rule", isBlind: true },
  greedy: { name: "watch-greedy", rule: "watch-greedy-rule" },
  astar: { name: "watch-astar", rule: "watch-astar-rule" },
  idastar: { name: "watch-idastar", rule: "watch-idastar-rule" },
};

export const HEURISTICS: Record<Heuristic, { name: PlainId; rule: PlainId }> = {
  none: { name: "watch-no-estimate", rule: "watch-no-estimate-rule" },
  misplaced: { name: "watch-misplaced", rule: "watch-misplaced-rule" },
  manhattan: { name: "watch-manhattan", rule: "watch-manhattan-rule" },
  conflicts: { name: "watch-conflicts", rule: "watch-conflicts-rule" },
};

export const keysOf = <Key extends string>(table: Record<Key, unknown>) => Object.keys(table) as Key[];

export const nameOf = ({ algorithm, heuristic }: Method): string =>
  say("watch-method-name", { algorithm: say(ALGORITHMS[algorithm].name), heuristic });
