// Runs one task over every board of many sources. Whatever becomes of one, the rest go on.
import { say } from "slidelab";
import { choiceLines } from "./choices.js";
import { EXIT, type Failure, fail, failureOf } from "./failure.js";
import type { Options, TaskName } from "./options.js";
import { outputOf, type Subject } from "./output.js";
import { type Source, sourcesOf, titleOf } from "./sources.js";
import { analyzeTask } from "./tasks/analyze.js";
import { checkTask } from "./tasks/check.js";
import { coachTask } from "./tasks/coach.js";
import { countTask } from "./tasks/count.js";
import { cyclesTask } from "./tasks/cycles.js";
import { figureTask } from "./tasks/figure.js";
import { judgeTask } from "./tasks/judge.js";
import { harderTask, hardestTask, scrambleTask } from "./tasks/positions.js";
import { searchTask } from "./tasks/search.js";
import { solveTask } from "./tasks/solve.js";
import type { Item, Report, Task } from "./tasks/task.js";
import { isAnyoneReading, oneLine, print, progressLine, warn } from "./terminal.js";

const TASKS: Record<TaskName, Task> = {
  analyze: analyzeTask,
  count: countTask,
  judge: judgeTask,
  solve: solveTask,
  check: checkTask,
  search: searchTask,
  hardest: hardestTask,
  harder: harderTask,
  scramble: scrambleTask,
  coach: coachTask,
  cycles: cyclesTask,
  figure: figureTask,
};

type Outcome = { report?: Report; text: string } | { error: Failure };

/** A key of the message `tally-item`. */
function keyFor(solvable: Report["solvable"]): string {
  if (solvable === null) return "goalless";
  return solvable === undefined ? "answered" : solvable ? "solvable" : "impossible";
}

/** Gives the exit code. */
export async function answerAll(name: TaskName, paths: string[], options: Options): Promise<number> {
  const [task, sources] = [TASKS[name], sourcesOf(paths, options.board)];
  if (task.isOneFile && sources.length > 1)
    fail("usage", "command-takes-one", { command: name, count: sources.length });
  const output = outputOf(options, task.columns);
  const namesFiles = sources.length > 1 || sources.some(({ name }) => paths.length === 1 && name !== paths[0]);
  const tally: Record<string, number> = { solvable: 0, impossible: 0 };
  const note = (key: string) => {
    tally[key] = (tally[key] ?? 0) + 1;
  };
  let [exit, answers]: [number, number] = [EXIT.answered, 0];

  function outcomeOf(item: Item, subject: Subject): Outcome {
    try {
      const reports = [item.answer(progressLine(subject.label))].flat();
      return { report: reports[0], text: reports.map((report) => output.answer(subject, report)).join("\n") };
    } catch (thrown) {
      return { error: failureOf(thrown) };
    }
  }

  if (output.heading) await print(output.heading);
  for (const source of sources) {
    for (const item of await itemsOf(source, task, options)) {
      // With --require-solvable the exit code is an answer too, and it depends on every board.
      if (!isAnyoneReading() && !options.requireSolvable) return exit;
      const subject = {
        file: source.name,
        place: item.place,
        label: labelOf(namesFiles && !task.isOneFile && source, item),
      };
      const outcome = outcomeOf(item, subject);
      answers++;
      if ("error" in outcome) {
        if (output.refusal) await print(output.refusal(subject, outcome.error));
        warn(labelOf(source, item) + outcome.error.message);
        for (const line of choiceLines(outcome.error, options.reading)) warn(line);
        note("refused");
        exit = Math.max(exit, EXIT[outcome.error.code]);
      } else {
        const { solvable, outcome: key } = outcome.report ?? {};
        await print(outcome.text);
        note(key ?? keyFor(solvable));
        if (solvable === false && options.requireSolvable) exit = Math.max(exit, EXIT.impossible);
      }
    }
  }

  const totals = Object.entries(tally).flatMap(([outcome, count]) =>
    count ? [say("tally-item", { count, outcome })] : [],
  );
  const files = answers === sources.length;
  if (answers > 1 && options.output === "text") warn(say("tally", { count: answers, files, totals }));
  return exit;
}

/** A source that cannot be read is one item, which fails. */
async function itemsOf(source: Source, task: Task, options: Options): Promise<Item[]> {
  try {
    return task.items(await source.read(), options);
  } catch (thrown) {
    const answer = () => {
      throw thrown;
    };
    return [{ answer }];
  }
}

/** As in "homework.txt: board 3 (hard): ". */
function labelOf(source: Source | false, { place }: Item): string {
  const file = source && titleOf(source);
  const name = place && place.name !== `${place.number}` ? place.name : "";
  const board = place && say("board-label", { number: place.number, named: name !== "", name });
  return [file, board].map((part) => (part ? `${oneLine(part)}: ` : "")).join("");
}
