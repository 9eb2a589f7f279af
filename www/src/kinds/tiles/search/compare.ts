// Runs several methods on the same boards, and lays the results out as a table.
import type { SearchRun, Setup } from "../../../engine/instance.js";
import { type RunOptions, run } from "../../../engine/lanes.js";
import { type Method, nameOf, STOPS } from "./methods.js";

export const COMPARED: Method[] = [
  { algorithm: "bfs", heuristic: "none" },
  { algorithm: "dfs", heuristic: "none" },
  { algorithm: "greedy", heuristic: "manhattan" },
  { algorithm: "astar", heuristic: "misplaced" },
  { algorithm: "astar", heuristic: "manhattan" },
  { algorithm: "astar", heuristic: "conflicts" },
  { algorithm: "idastar", heuristic: "manhattan" },
];

/** Each search stops here. The count comes first on any ordinary device, so that tables can be compared. */
export const MOST_EXPANDED = 500_000;
const TIME_LIMIT = 20_000;

export interface Row {
  depth?: number;
  method: string;
  boards: number;
  /** Why some search found no solution. The means are then of the work so far. */
  stop?: string;
  length?: number;
  expanded: number;
  generated: number;
  branching?: number;
}

export async function measure(boards: Setup[], method: Method, options: RunOptions): Promise<Row> {
  const runs: SearchRun[] = [];
  for (const board of boards) {
    runs.push(
      await run(
        "comparison",
        "search",
        [board, method.algorithm, method.heuristic, MOST_EXPANDED, TIME_LIMIT],
        options,
      ),
    );
  }
  const mean = (field: "length" | "expanded" | "generated" | "branching") =>
    runs.reduce((sum, each) => sum + (each[field] ?? 0), 0) / runs.length;
  const [stop] = runs.flatMap(({ ending }) => (ending === "solved" ? [] : [STOPS[ending]]));
  const row = { method: nameOf(method), boards: runs.length, expanded: mean("expanded"), generated: mean("generated") };
  return stop ? { ...row, stop } : { ...row, length: mean("length"), branching: mean("branching") || undefined };
}

/** As many different boards as there are at a depth, up to `count`. The seed is fixed, so a class gets one table. */
export async function dealAt(like: Setup, depth: number, count: number, options: RunOptions): Promise<Setup[]> {
  return run("comparison", "differentPositions", [like, depth, "steps", count, depth], options);
}

const rounded = (number: number | undefined, digits: number) =>
  number === undefined ? "" : `${+number.toFixed(digits)}`;

export const cellsOf = (rows: Row[]): string[][] => [
  ["depth", "method", "boards", "ending", "length", "expanded", "generated", "effective branching factor"],
  ...rows.map(({ depth, method, boards, stop = "solved", length, expanded, generated, branching }) => [
    rounded(depth, 0),
    method,
    `${boards}`,
    stop,
    ...[length, expanded, generated].map((mean) => rounded(mean, 1)),
    rounded(branching, 3),
  ]),
];
