// `slidelab mark`: one table from all the hand-ins of an assignment.
import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { type Marking, mark, printable, type Rulings, readAssignment, type Scored, say } from "slidelab";
import stringWidth from "string-width";
import { EXIT, fail, failureOf, raise } from "../failure.js";
import type { Options } from "../options.js";
import { sourcesOf, titleOf } from "../sources.js";
import { oneLine, print, progressLine, warn } from "../terminal.js";

const SIGNS = { right: "✓", wrong: "✕", gaveUp: "✕", blank: "-", written: "✎" };

function cellOf({ outcome, answer, points, isRuled, shown }: Scored, worth: number, isOnPaper: boolean): string {
  if (outcome === "written")
    return points === undefined ? say("marks-line-written") : say("marks-line-points", { points, worth });
  const mark = `${SIGNS[shown]} ${outcome === "gaveUp" ? say("marks-gave-up") : answer}`;
  return isRuled && !isOnPaper ? say("marks-line-overruled", { mark }) : mark;
}

/** Columns as wide as a terminal shows them, once what is hidden has been spelt out. */
function aligned(rows: string[][]): string[] {
  const shown = rows.map((row) => row.map((text) => printable(oneLine(text))));
  const widths = shown[0]?.map((_, column) => Math.max(...shown.map((row) => stringWidth(row[column] ?? "")))) ?? [];
  return shown.map((row) =>
    row.map((text, column) => text + " ".repeat((widths[column] ?? 0) - stringWidth(text))).join("  "),
  );
}

function lines({ questions, worth, outOf, students, missing, mistakes }: Marking): string[] {
  const head = [
    say("marks-line-name"),
    say("marks-line-right"),
    ...questions.map((question, index) => `${index + 1}. ${question}`),
  ];
  const rows = students.map(({ name, right, marks, isCounted, isOnPaper }) => [
    name,
    isCounted ? say("marks-line-score", { right, outOf }) : say("marks-line-not-counted", { right, outOf }),
    ...marks.map((mark, index) => cellOf(mark, worth[index] ?? 1, isOnPaper)),
  ]);
  const remarks = [
    ...(missing.length ? [say("marks-line-missing", { names: missing })] : []),
    ...mistakes.map(({ task, mistake, names }) => say("marks-line-mistake", { task, mistake, names })),
    ...students.flatMap(({ name, marks }) =>
      marks.flatMap(({ words }, index) => (words ? [say("marks-line-words", { task: index + 1, name, words })] : [])),
    ),
  ];
  return [...aligned([head, ...rows]), ...(remarks.length ? ["", ...remarks] : [])].map((line) =>
    oneLine(line.trimEnd()),
  );
}

function isLink(argument: string): boolean {
  try {
    return Boolean(readAssignment(argument));
  } catch (thrown) {
    return failureOf(thrown).id !== "assignment-not-a-link" || (URL.canParse(argument) && !existsSync(argument));
  }
}

/** What `use` makes of a file's text. A refusal names the file. */
async function fromFile<T>(path: string, use: (text: string) => T): Promise<T> {
  const [file] = sourcesOf([path], undefined);
  try {
    return use((await file?.read()) ?? "");
  } catch (thrown) {
    const failure = failureOf(thrown);
    return raise({ ...failure, message: `${oneLine(file ? titleOf(file) : path)}: ${failure.message}` });
  }
}

function checked(link: string): string {
  readAssignment(link);
  return link;
}

/** Read before the hand-ins, so that a refusal names its own file. */
function classIn(classList: string, link: string): string {
  const { missing, passedOver: lines } = mark(link, [], { classList });
  if (missing.length === 0) fail("input", "class-without-names");
  if (lines.length > 0) warn(oneLine(say("marks-line-passed-over", { lines })));
  return classList;
}

function rulingsIn(text: string): Rulings {
  try {
    return JSON.parse(text);
  } catch (thrown) {
    return fail("input", "mark-rulings-not-json", { detail: (thrown as Error).message });
  }
}

/** `assignment` is its link, or a file that holds that. Gives the exit code. */
export async function markAll([assignment, ...paths]: string[], options: Options): Promise<number> {
  if (assignment === undefined) fail("usage", "mark-needs-assignment");
  const { memory, timeLimit, output, isForExcel, classFile, rulingsFile } = options;
  const link = isLink(assignment) ? checked(assignment) : await fromFile(assignment, checked);
  const classList = classFile === undefined ? undefined : await fromFile(classFile, (text) => classIn(text, link));
  const rulings = rulingsFile === undefined ? undefined : await fromFile(rulingsFile, rulingsIn);

  let exit: number = EXIT.answered;
  const texts: [string, string][] = [];
  for (const source of sourcesOf(paths, undefined)) {
    const name = titleOf(source);
    // These may lie in the same folder as the hand-ins.
    if ([classFile, rulingsFile].some((path) => path && resolve(path) === resolve(name))) continue;
    try {
      texts.push([name, await source.read()]);
    } catch (thrown) {
      const { code, message } = failureOf(thrown);
      warn(`${oneLine(name)}: ${message}`);
      exit = Math.max(exit, EXIT[code]);
    }
  }

  const marking = mark(link, texts, { classList, rulings, memory, timeLimit, onProgress: progressLine("") });
  if (output === "json") for (const student of marking.students) await print(JSON.stringify(student));
  else if (isForExcel) await print(marking.excel);
  else await print(output === "csv" ? Buffer.from(marking.csv.replaceAll("\r\n", "\n")) : lines(marking).join("\n"));
  if (output === "json" && marking.missing.length) warn(oneLine(say("marks-line-missing", { names: marking.missing })));
  for (const problem of marking.problems) warn(oneLine(problem));
  return marking.problems.length ? Math.max(exit, EXIT.input) : exit;
}
