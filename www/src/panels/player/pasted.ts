// Moves that are pasted together with their own board.
import { isRefusal, type Letters, type Setup, type Submitted, withCore } from "../../engine/instance.js";
import { say } from "../../engine/words.js";
import type { Written } from "./checking.js";

export interface Pasted extends Submitted {
  /** The index of its text. */
  origin: number;
}

function submissionsOf({ text, options }: Written, isAlone: boolean): Submitted[] {
  try {
    return withCore((core) => core.submissions(text, options));
  } catch (failure) {
    if (!isRefusal(failure)) throw failure;
    const { code, message, id, values, choices } = failure;
    return choices || !isAlone ? [{ line: 1, name: "", moves: "", error: { code, message, id, values, choices } }] : [];
  }
}

function nameOf(file: string | undefined, name: string, index: number): string {
  if (file && name) return say("list-name-in-file", { file, name });
  return file || name || say("list-board", { number: index + 1 });
}

/** The boards of some texts, each with its moves. */
export function pastedIn(texts: Written[]): Pasted[] {
  const isAlone = texts.length === 1;
  return texts.flatMap((written, origin) =>
    submissionsOf(written, isAlone).map((found, index) => ({
      ...found,
      name: nameOf(isAlone ? undefined : written.name, found.name, index),
      origin,
    })),
  );
}

/** Whether a text is only moves for the board on screen, whatever was `found` in it. */
export function isOnlyMoves(text: string, found: Pasted[], onScreen: Setup, letters: Letters): boolean {
  if (found.some(({ moves }) => moves)) return false;
  // Labels of tiles can look like a board, and directions like its rows.
  return !found.some(({ error }) => error) || !withCore((core) => core.readMoves(onScreen, text, letters)).fault;
}

/** Whether its moves reach the goal; nothing if it was not read. */
export function isSolved({ reading, moves, letters: own }: Submitted, letters: Letters): boolean | undefined {
  if (!reading) return undefined;
  try {
    return withCore((core) => core.readMoves(reading.setup, moves, own ?? letters)).reachesGoal;
  } catch (failure) {
    if (!isRefusal(failure)) throw failure;
    return undefined;
  }
}
