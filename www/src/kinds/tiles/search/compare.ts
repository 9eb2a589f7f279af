// Runs several methods on the same boards, and lays the results out as a table.

import { type Ending, type SearchRun, type Setup, withCore } from "../../../engine/instance.js";
import { type RunOptions, run } from "../../../engine/lanes.js";
import { type PlainId, say } from "../../../engine/words.js";
import { HEURISTICS, keysOf, type Method, nameOf } from "./methods.js";

export function comparedOn(setup: Setup): Method[] {
  const estimates = withCore((core) => core.estimatesFor(setup));
  const informed = keysOf(HEURISTICS).filter((heuristic) => heuristic !== "none" && estimates.includes(heuristic));
  return [
    { algorithm: "bfs", heuristic: "none" },
    { algorithm: "dfs", heuristic: "none" },
    { algorithm: "greedy", heuristic: estimates[0] },
    ...informed.map((heuristic): Method => ({ algorithm: "astar", heuristic })),
    { algorithm: "idastar", heuristic: estimates[0] },
  ];
}

/** Each search stops here. The count comes first on any ordinary device, so that tables can be compared. */
export const MOST_EXPANDED = 500_000;
const TIME_LIMIT = 20_000;

/** One method's means over some boards. */
export interface Measured {
  boards: number;
  /** `solved` only if every search was. Otherwise the means are of the work so far. */
  ending: Ending;
  length?: number;
  expanded: number;
  generated: number;
  branching?: number;
}

export interface Row {
  /** None for the board on screen. */
  depth?: number;
  method: Method;
  /** None until its searches have run. */
  measured?: Measured;
}

export async function measure(boards: Setup[], method: Method, options: RunOptions): Promise<Measured> {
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
  const ending = runs.find((each) => each.ending !== "solved")?.ending ?? "solved";
  const work = { boards: runs.length, ending, expanded: mean("expanded"), generated: mean("generated") };
  return ending === "solved" ? { ...work, length: mean("length"), branching: mean("branching") || undefined } : work;
}

/** As many different boards as there are at a depth, up to `count`. The seed is fixed, so a class gets one table. */
export async function dealAt(like: Setup, depth: number, count: number, options: RunOptions): Promise<Setup[]> {
  return run("comparison", "differentPositions", [like, depth, "steps", count, depth], options);
}

const rounded = (number: number | undefined, digits: number) =>
  number === undefined ? "" : `${+number.toFixed(digits)}`;

const HEADINGS: PlainId[] = [
  "comparison-csv-depth",
  "comparison-csv-method",
  "comparison-csv-boards",
  "comparison-csv-ending",
  "comparison-csv-length",
  "comparison-csv-expanded",
  "comparison-csv-generated",
  "comparison-csv-branching",
];

/** A row that has not been measured is there too, so that a table saved midway says what it lacks. */
export const cellsOf = (rows: Row[]): string[][] => [
  HEADINGS.map((id) => say(id)),
  ...rows.map(({ depth, method, measured }) => [
    rounded(depth, 0),
    nameOf(method),
    rounded(measured?.boards, 0),
    say("comparison-ending", { ending: measured?.ending ?? "unsearched" }),
    ...[measured?.length, measured?.expanded, measured?.generated].map((mean) => rounded(mean, 1)),
    rounded(measured?.branching, 3),
  ]),
];
