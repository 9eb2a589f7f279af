// `slidelab mark`: one table from all the hand-ins of an assignment.
import { existsSync } from "node:fs";
import { type Marking, mark, readAssignment, say, toCsv } from "slidelab";
import { EXIT, fail, failureOf, raise } from "../failure.js";
import type { Options } from "../options.js";
import { sourcesOf, titleOf } from "../sources.js";
import { oneLine, print, progressLine, warn } from "../terminal.js";

const SIGNS = { right: "✓", wrong: "✕", gaveUp: "✕", blank: "-" };

function lines({ questions, outOf, students, mistakes }: Marking): string[] {
  const rows = [
    [
      say("marks-line-name"),
      say("marks-line-right"),
      ...questions.map((question, index) => `${index + 1}. ${question}`),
    ],
    ...students.map(({ name, right, marks }) => [
      name,
      say("marks-line-score", { right, outOf }),
      ...marks.map(
        ({ outcome, answer }) => `${outcome === "written" ? say("marks-line-written") : SIGNS[outcome]} ${answer}`,
      ),
    ]),
  ];
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = rows[0]?.map((_, column) => widthOf(column)) ?? [];
  const remarks = [
    ...mistakes.map(({ task, mistake, names }) => say("marks-line-mistake", { task, mistake, names })),
    ...students.flatMap(({ name, marks }) =>
      marks.flatMap(({ words }, index) => (words ? [say("marks-line-words", { task: index + 1, name, words })] : [])),
    ),
  ];
  const table = rows.map((row) => row.map((text, column) => text.padEnd(widths[column] ?? 0)).join("  "));
  return [...table, ...(remarks.length ? ["", ...remarks] : [])].map((line) => oneLine(line.trimEnd()));
}

function isLink(argument: string): boolean {
  try {
    return Boolean(readAssignment(argument));
  } catch (thrown) {
    return failureOf(thrown).id !== "assignment-not-a-link" || (URL.canParse(argument) && !existsSync(argument));
  }
}

/** The assignment's link, given as itself or as a file. A refusal names the file. */
async function linkIn(argument: string): Promise<string> {
  const [file] = isLink(argument) ? [] : sourcesOf([argument], undefined);
  try {
    const link = file ? await file.read() : argument;
    readAssignment(link);
    return link;
  } catch (thrown) {
    const failure = failureOf(thrown);
    return raise(file ? { ...failure, message: `${oneLine(titleOf(file))}: ${failure.message}` } : failure);
  }
}

/** `assignment` is its link, or a file that holds that. Gives the exit code. */
export async function markAll([assignment, ...paths]: string[], options: Options): Promise<number> {
  if (assignment === undefined) fail("usage", "mark-needs-assignment");
  const link = await linkIn(assignment);

  let exit: number = EXIT.answered;
  const texts: [string, string][] = [];
  for (const source of sourcesOf(paths, undefined)) {
    const name = titleOf(source);
    try {
      // The assignment may lie in the same folder as its hand-ins.
      const text = await source.read();
      if (text !== link || text.includes("handin")) texts.push([name, text]);
    } catch (thrown) {
      const { code, message } = failureOf(thrown);
      warn(`${oneLine(name)}: ${message}`);
      exit = Math.max(exit, EXIT[code]);
    }
  }

  const { memory, timeLimit, output } = options;
  const marking = mark(link, texts, { memory, timeLimit, onProgress: progressLine("") });
  if (output === "json") for (const student of marking.students) await print(JSON.stringify(student));
  else
    await print(output === "csv" ? toCsv(marking.table).replaceAll("\r\n", "\n").trimEnd() : lines(marking).join("\n"));
  for (const problem of marking.problems) warn(oneLine(problem));
  return marking.problems.length ? Math.max(exit, EXIT.input) : exit;
}
