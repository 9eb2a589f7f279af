// The guesses of this visit, and which of them, if any, is about the board on screen.
import { effect, signal, untracked } from "@preact/signals";
import { CellKind, type Setup } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { kindOf } from "../../engine/layout.js";
import { type Change, lastChange, origin, sameSetup, setup } from "../../state/document.js";
import { isRevealed } from "../../state/secrecy.js";

export interface Wording {
  question: string;
  yes: string;
  no: string;
}

const GOAL: Wording = { question: "Can this board reach its goal?", yes: "Solvable", no: "Impossible" };
const COVER: Wording = { question: "Can dominoes cover every free cell?", yes: "Possible", no: "Impossible" };
const SLIDE: Wording = { question: "Can any domino slide?", yes: "Movable", no: "Frozen" };

export function wordingFor({ mode, board }: Setup): Wording {
  if (mode === "tiles") return GOAL;
  return board.cells.includes(CellKind.Free) ? COVER : SLIDE;
}

export interface Guess {
  setup: Setup;
  /** The board in a few characters, for the summary. */
  name: string;
  said: boolean;
  truth: boolean;
  /** The student's own reason, if any. */
  because: string;
}

/** Cells up to which a board is named by its text. */
const MOST_SPELT = 100;

export const guesses = signal<Guess[]>([]);
export const currentGuess = signal<Guess | undefined>(undefined);

function reveal(guess: Guess | undefined): void {
  currentGuess.value = guess;
  isRevealed.value = guess !== undefined;
}

async function truthOf(asked: Setup): Promise<boolean> {
  if (wordingFor(asked) === SLIDE) return (await run("verdict", "countTilings", [asked, true])).movable > 0n;
  if (wordingFor(asked) === COVER) return !(await run("verdict", "tilingObstacle", [asked]));
  return (await run("verdict", "reason", [asked])).kind === "solvable";
}

async function nameOf(asked: Setup): Promise<string> {
  const { rows, cols, cells } = asked.board;
  if (cells.length > MOST_SPELT) return `A board of ${rows} × ${cols}`;
  const { board, goal } = await run("verdict", "canonical", [asked]);
  return asked.drawnGoal || asked.goalName !== "rows"
    ? `${board} -> ${asked.drawnGoal ? goal : asked.goalName}`
    : board;
}

const guessAbout = (asked: Setup) => guesses.peek().find((guess) => sameSetup(guess.setup, asked));

/** Commits to a guess. Only the first about a board counts. */
export async function commitTo(said: boolean, because: string): Promise<void> {
  const asked = origin.peek();
  const [truth, name] = await Promise.all([truthOf(asked), nameOf(asked)]);
  if (!guessAbout(asked)) guesses.value = [...guesses.peek(), { setup: asked, name, said, truth, because }];
  if (origin.peek() === asked) reveal(guessAbout(asked));
}

/** Sliding, swapping and laying dominoes explore the board that was asked about. Anything else makes another. */
function isExploring({ kind, moves }: Change, asked: Setup, { mode, board }: Setup): boolean {
  if (kind !== "edit") return kind === "slide";
  if (mode === "tiles") return moves !== undefined;
  const floor = (code = 0) => Math.min(kindOf(code), CellKind.Free);
  const isSameSize = board.rows === asked.board.rows && board.cols === asked.board.cols;
  return isSameSize && board.cells.every((code, cell) => floor(code) === floor(asked.board.cells[cell]));
}

// Not tied to a component, so that the answers are hidden again before another board is ever drawn.
effect(() => {
  const change = lastChange.value;
  untracked(() => {
    const guess = currentGuess.value;
    if (!guess || !isExploring(change, guess.setup, setup.value)) reveal(guessAbout(origin.value));
  });
});
