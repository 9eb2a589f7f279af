// What is said of each board in a list, and the list's two ways out: the shelf and a spreadsheet.
import { type Setup, withCore } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { type Link, linkIn } from "../../engine/link.js";
import { say } from "../../engine/words.js";
import { sameSetup } from "../../state/document.js";
import { fragmentOf, isSmall, readLink } from "../../state/links.js";
import { type SavedBoard, tidyName } from "../shelf/format.js";
import { opensSomething } from "../shelf/preview.js";
import { shelve } from "../shelf/shelve.js";
import type { Source } from "./arrival.js";
import type { Listed } from "./gather.js";

export type Outcome = "solvable" | "impossible" | "undecided" | "unread";

export function outcomeOf({ reading, solvable }: Listed): Outcome {
  if (!reading) return "unread";
  return solvable === undefined ? "undecided" : solvable ? "solvable" : "impossible";
}

/** A name without a letter is only the board's number, unless it was given on a shelf. */
export const hasName = ({ name, saved }: Listed): boolean => (saved === undefined ? /\p{L}/u.test(name) : name !== "");

export function nameOf(board: Listed, index: number): string {
  if (hasName(board)) return board.name;
  const [file, number] = [board.source.name, board.name || String(index + 1)];
  return file ? say("list-board-in-file", { file, number }) : say("list-board", { number });
}

/** Milliseconds of work between two chances for the page to answer. */
const SLICE = 10;

async function mapInTurns<T, U>(items: T[], map: (item: T, index: number) => Promise<U>): Promise<U[]> {
  const results: U[] = [];
  let since = performance.now();
  for (const [index, item] of items.entries()) {
    results.push(await map(item, index));
    if (performance.now() < since + SLICE) continue;
    await new Promise((resolve) => setTimeout(resolve));
    since = performance.now();
  }
  return results;
}

const linesOf = new WeakMap<Source, string[]>();

/** The board with all that its link says, if it came as one, and otherwise with the metric of its row. */
export async function linkOf({ reading, source, line }: Listed): Promise<Link> {
  const plain = { setup: reading?.setup, metric: reading?.metric };
  if (reading?.format !== "link") return plain;
  if (line && !linesOf.has(source)) linesOf.set(source, source.text.split(/\r\n?|\n/));
  const text = line ? (linesOf.get(source)?.[line - 1] ?? "") : source.text;
  const link = await (isSmall(plain)
    ? Promise.resolve(text).then(readLink)
    : run("quick", "fromLink", [text]).then(linkIn)
  ).catch((): Link => ({}));
  // A line may hold several links.
  return !line || (link.setup && sameSetup(link.setup, reading.setup)) ? { ...link, setup: reading.setup } : plain;
}

export async function shelveAll(boards: Listed[]): Promise<string> {
  const now = new Date().toJSON();
  const all = await mapInTurns(boards, async (board, index): Promise<SavedBoard[]> => {
    const { name, reading, saved, source } = board;
    // An entry of an exported shelf stays as it is.
    if (saved !== undefined) {
      const opens =
        reading ??
        (await run("quick", "fromLink", [source.text]).then(
          (raw) => opensSomething(linkIn(raw)),
          () => false,
        ));
      return opens ? [{ name, link: source.text, saved }] : [];
    }
    return reading
      ? [{ name: tidyName(nameOf(board, index)), link: await fragmentOf(await linkOf(board)), saved: now }]
      : [];
  });
  return shelve(all.flat(), boards.length - all.flat().length);
}

const canonical = async (setup: Setup) =>
  isSmall({ setup }) ? withCore((core) => core.canonical(setup)) : run("quick", "canonical", [setup]);

/** A data format, the same in every language: the reader finds the columns by these names. */
const COLUMNS = ["number", "line", "name", "board", "goal", "solvable", "warnings", "error", "kind", "metric", "moves"];

export async function csvOf(boards: Listed[]): Promise<string> {
  const rows = await mapInTurns(boards, async ({ name, line, reading, refusal, solvable, moves }, index) => {
    const written = reading && (await canonical(reading.setup));
    const fields = [
      index + 1,
      line,
      name,
      written?.board,
      written?.goal,
      solvable,
      reading?.warnings.join(" "),
      refusal,
      reading?.setup.board.mode,
      reading?.metric,
      moves,
    ];
    return fields.map((field) => String(field ?? ""));
  });
  return run("quick", "csv", [[COLUMNS, ...rows]]);
}
