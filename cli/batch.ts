// Runs one task over many sources. Whatever becomes of one, the rest go on.
import { EXIT, failureOf } from "./failure.js";
import type { Options, TaskName } from "./options.js";
import { sourcesOf } from "./sources.js";
import { analyzeTask } from "./tasks/analyze.js";
import { countTask } from "./tasks/count.js";
import { judgeTask } from "./tasks/judge.js";
import { solveTask } from "./tasks/solve.js";
import type { Task } from "./tasks/task.js";
import { oneLine, print, progressLine, warn } from "./terminal.js";

const TASKS: Record<TaskName, Task> = { analyze: analyzeTask, count: countTask, judge: judgeTask, solve: solveTask };

/** Counts are written as strings, which no reader of JSON rounds. */
const json = (data: object) => JSON.stringify(data, (_, value) => (typeof value === "bigint" ? `${value}` : value));

/** Gives the exit code. */
export async function answerAll(task: TaskName, paths: string[], options: Options): Promise<number> {
  const sources = sourcesOf(paths, options.board);
  const isBatch = sources.length > 1 || sources.some(({ name }) => paths.length === 1 && name !== paths[0]);
  const tally = { solvable: 0, impossible: 0, answered: 0, refused: 0 };
  let exit: number = EXIT.answered;

  for (const { name, read } of sources) {
    const label = `${name === "-" ? "standard input" : oneLine(name)}: `;
    const prefix = isBatch ? label : "";
    try {
      const { data, lines, solvable } = TASKS[task](await read(), { ...options, onProgress: progressLine(prefix) });
      print(options.json ? json({ file: name, ...data() }) : prefix + lines().join(isBatch ? "\n  " : "\n"));
      tally[solvable === undefined ? "answered" : solvable ? "solvable" : "impossible"]++;
      if (solvable === false && options.requireSolvable) exit = Math.max(exit, EXIT.impossible);
    } catch (thrown) {
      const error = failureOf(thrown);
      if (options.json) print(json({ file: name, error }));
      warn(label + error.message);
      tally.refused++;
      exit = Math.max(exit, EXIT[error.code]);
    }
  }

  const totals = Object.entries(tally).flatMap(([outcome, count]) => (count ? [`${count} ${outcome}`] : []));
  if (sources.length > 1 && !options.json) warn(`${sources.length} files: ${totals.join(", ")}.`);
  return exit;
}
