// What is said of each board in a list, and the list's two ways out: the shelf and a spreadsheet.
import { type Setup, withCore } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { say } from "../../engine/words.js";
import { fragmentOf } from "../../state/links.js";
import { tidyName } from "../shelf/format.js";
import { shelve } from "../shelf/shelve.js";
import type { Listed } from "./gather.js";

export type Outcome = "solvable" | "impossible" | "undecided" | "unread";

export function outcomeOf({ reading, solvable }: Listed): Outcome {
  if (!reading) return "unread";
  return solvable === undefined ? "undecided" : solvable ? "solvable" : "impossible";
}

/** A name without a letter is only the board's number. */
export const hasName = ({ name }: Listed): boolean => /\p{L}/u.test(name);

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

export async function shelveAll(boards: Listed[]): Promise<string> {
  const now = new Date().toJSON();
  const all = await mapInTurns(boards, async (board, index) => {
    if (!board.reading) return [];
    return {
      name: tidyName(nameOf(board, index)),
      link: await fragmentOf({ setup: board.reading.setup }),
      saved: board.saved ?? now,
    };
  });
  return shelve(all.flat(), boards.filter(({ reading }) => !reading).length);
}

/** Cells up to which a board is written on this thread, which is quicker than a message to a worker. */
const SMALL_BOARD = 2500;

const canonical = async (setup: Setup) =>
  setup.board.cells.length <= SMALL_BOARD
    ? withCore((core) => core.canonical(setup))
    : run("quick", "canonical", [setup]);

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
