// What the tasks share.
import { type Analysis, type MetricOptions, readBoards, say, type TextOptions, type WorkOptions } from "slidelab";
import { raise } from "../failure.js";
import type { Options } from "../options.js";

/** An answer in its forms. Only one is wanted, and each can be long. */
export interface Report {
  data(): object;
  /** The first is the headline. */
  lines(): string[];
  /** `null` where there is no goal. */
  solvable?: boolean | null;
  /** Its place in the closing tally, if that is not the verdict. */
  outcome?: "solved" | "unsolved" | "illegal";
}

/** One of the things that a text asks about. */
export interface Item {
  /** Where it stands, if the text is a list. */
  place?: { number: number; line: number; name: string };
  answer(onProgress: WorkOptions["onProgress"]): Report | Report[];
}

export interface Task {
  /** The fields of `data` that a table shows. */
  columns: string[];
  /** Its answer is a file's whole text, so it takes one source and is printed bare. */
  isOneFile?: boolean;
  items(text: string, options: Options): Item[];
}

/** Each board of a text as an item. `--metric` takes the place of a board's own. */
export function eachBoard(
  text: string,
  { reading, metric, timeLimit, memory }: Options,
  answer: (analysis: Analysis, onProgress: WorkOptions["onProgress"]) => Report | Report[],
): Item[] {
  const entries = readBoards(text, { ...reading, timeLimit, memory });
  return entries.map(({ line, name, ...entry }, index) => ({
    place: entries.length > 1 ? { number: index + 1, line, name } : undefined,
    answer: (onProgress) =>
      "error" in entry ? raise(entry.error) : answer(metric ? { ...entry, metric } : entry, onProgress),
  }));
}

const EXACT_FORMATS: Record<Analysis["kind"], TextOptions["format"]> = {
  tiles: "board",
  dominoes: "dominoes",
  blocks: "blocks",
};

/** The options with which an analysis's canonical `board` is read as the same puzzle, and counted in the same way. */
export const exactly = ({
  kind,
  goal,
  metric,
}: Pick<Analysis, "kind" | "goal" | "metric">): TextOptions & MetricOptions => ({
  format: EXACT_FORMATS[kind],
  goal: goal || undefined,
  metric,
});

/** How the text was read, so that a misreading is never silent. */
export function notesOn({ assumptions, warnings }: Pick<Analysis, "assumptions" | "warnings">): string[] {
  return [
    ...assumptions.map((text) => say("line-note", { text })),
    ...warnings.map((text) => say("line-warning", { text })),
  ];
}
