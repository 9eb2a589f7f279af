// Every count that applies to a board. One that is over budget says so, and the others are still given.
import {
  type Analysis,
  countDominoes,
  countReachable,
  countTests,
  isBareRegion,
  isLaid,
  modulus,
  say,
  testLength,
  type WorkOptions,
} from "slidelab";
import { type Failure, failureOf, raise } from "../failure.js";
import type { Options } from "../options.js";
import { eachBoard, exactly, notesOn, type Report, type Task } from "./task.js";

const NAMES = ["tilings", "movable", "frozen", "reachable", "testLength", "tests"] as const;

type Name = (typeof NAMES)[number];
type Counts = Partial<Record<Name, bigint>> & { testsLog10?: number };

const MODULAR: Name[] = ["tilings", "movable", "frozen", "tests"];

/** A longer number is given as a magnitude, unless every digit was asked for. */
const LONGEST_SHOWN = 40;

/** Cells up to which tilings are counted exactly in no time. */
const SMALL_REGION = 1000;

export const countTask: Task = {
  columns: ["board", ...NAMES, "testsLog10", "modulus", "overBudget", "assumptions", "warnings", "goal"],
  items(text, options) {
    const format = options.reading.format ?? (isBareRegion(text) ? "dominoes" : undefined);
    const reading = { ...options.reading, format };
    return eachBoard(text, { ...options, reading }, (analysis, onProgress) =>
      report(analysis, { ...options, onProgress }),
    );
  },
};

function report(analysis: Analysis, given: Options & WorkOptions): Report {
  const { output, exact: wantsDigits, timeLimit = 60_000, memory, onProgress } = given;
  const { kind, board, assumptions, warnings } = analysis;
  const countsTilings = kind === "dominoes" && !isLaid(board);
  // A person would rather read 11 than "11 modulo 1,000,000,007"; a program wants the same kind of number each time.
  const exact = wantsDigits || (output === "text" && countsTilings && board.length <= SMALL_REGION);
  const options = { ...exactly(analysis), exact, timeLimit, memory, onProgress };

  const counts: Counts = {};
  const overBudget: Partial<Record<Name, string>> = {};
  const refusals: Failure[] = [];
  function attempt(name: Name, count: () => Counts): void {
    try {
      Object.assign(counts, count());
    } catch (thrown) {
      const failure = failureOf(thrown);
      if (failure.code !== "limit") throw thrown;
      refusals.push(failure);
      overBudget[name] = failure.message;
    }
  }

  if (countsTilings) {
    attempt("tilings", () => {
      const { tilings, movable, frozen } = countDominoes(board, options);
      return { tilings, movable, frozen };
    });
  } else {
    attempt("reachable", () => ({ reachable: countReachable(board, options) }));
    attempt("testLength", () => ({ testLength: testLength(board, options) }));
    attempt("tests", () => {
      const { count, log10 } = countTests(board, options);
      return { tests: count, testsLog10: log10 };
    });
  }
  if (refusals[0] && Object.keys(counts).length === 0) raise(refusals[0]);

  function lineOn(name: Name): string[] {
    const [count, cause] = [counts[name], overBudget[name]];
    if (count === undefined) return cause ? [say("count-line", { name, value: say("count-refused", { cause }) })] : [];
    const log10 = name === "tests" ? counts.testsLog10 : undefined;
    const shown = wantsDigits ? `${count}` : !exact && MODULAR.includes(name) ? residue(count, log10) : brief(count);
    return [say("count-line", { name, value: shown })];
  }

  const counting = { ...counts, modulus: exact ? null : modulus(), overBudget };
  return {
    data: () => ({ format: analysis.format, kind, board, goal: analysis.goal, ...counting, assumptions, warnings }),
    lines: () => [...NAMES.flatMap(lineOn), ...notesOn(analysis)],
  };
}

function brief(count: bigint): string {
  const digits = `${count}`;
  if (digits.length <= LONGEST_SHOWN) return say("count-whole", { count });
  const mantissa = Math.min(Math.round(Number(digits.slice(0, 4)) / 10), 999) / 100;
  return say("count-magnitude", { mantissa, exponent: `${digits.length - 1}` });
}

function residue(count: bigint, log10: number | undefined): string {
  if (log10 === undefined) return say("count-residue", { count, modulus: modulus() });
  if (log10 < 9) return say("count-whole", { count });
  return say("count-sized-residue", { count, modulus: modulus(), digits: Math.floor(log10) + 1 });
}
