// What is said of each board in a list, and the list's two ways out: the shelf and a spreadsheet.
import { type Setup, withCore } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { fragmentOf } from "../../state/address.js";
import { tidyName } from "../shelf/format.js";
import { shelve } from "../shelf/shelve.js";
import type { Listed } from "./gather.js";
import { isGoalOpen } from "./Remarks.js";

export type Outcome = "solvable" | "impossible" | "undecided" | "unread";

export function outcomeOf({ reading, solvable }: Listed): Outcome {
  if (!reading) return "unread";
  return solvable === undefined ? "undecided" : solvable ? "solvable" : "impossible";
}

/** A goal's name, for a board that is judged against a named one. */
export const goalOf = ({ reading }: Listed): string | undefined =>
  reading && isGoalOpen(reading) && !reading.setup.drawnGoal ? reading.setup.goalName : undefined;

export const nameOf = ({ name, source }: Listed, index: number): string =>
  /\p{L}/u.test(name) ? name : `${source.name ? `${source.name}, board` : "Board"} ${name || index + 1}`;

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
      link: await fragmentOf(board.reading.setup),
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

/** What a spreadsheet would run as a formula, or turn into a date. */
const MISTAKEN = /^\s*[-=+@＝＋－＠]|^\d+([-/:]\d+)+$/;

const field = (text: string) => `"${MISTAKEN.test(text) ? "'" : ""}${text.replaceAll('"', '""')}"`;

export async function csvOf(boards: Listed[]): Promise<string> {
  const lines = await mapInTurns(boards, async (listed, index) => {
    const { name, line, reading, refusal, solvable } = listed;
    const { board, goal } = reading ? await canonical(reading.setup) : { board: "", goal: "" };
    const note = refusal ?? reading?.warnings.join(" ") ?? "";
    return [index + 1, line, field(name), field(board), field(goal), solvable, field(note)].join(",");
  });
  return `${["number,line,name,board,goal,solvable,note", ...lines].join("\r\n")}\r\n`;
}
