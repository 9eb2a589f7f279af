// What a user can do to the document. The core decides what each action means.
import { batch } from "@preact/signals";
import { type Edit, type GoalName, type Layout, type Mode, type Setup, withCore } from "../engine/instance.js";
import { sameLayout } from "../engine/layout.js";
import { editLater } from "./backlog.js";
import { type Change, commit, goal, isLarge, mode, setup } from "./document.js";
import { isGoalShown, shown, side, tool } from "./editor.js";
import { attempt } from "./notices.js";

/** As links, which the starter engine can read. */
const FIRST_BOARDS: Record<Mode, string> = {
  tiles: "#b=1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,.",
  dominoes: "#d=......./...O.../......./......./.......",
};

export const firstBoard = (of: Mode): Setup => withCore((core) => core.fromLink(FIRST_BOARDS[of])).setup ?? setup.value;

/** Reads a board that the page itself wrote, so nothing is guessed. */
export function parse(text: string, mode: Mode = "tiles"): Setup {
  return withCore((core) => core.read(text, { format: mode === "tiles" ? "board" : "dominoes" })).setup;
}

/** Puts another board on the canvas, ready to be played. */
export function open(next: Setup): void {
  batch(() => {
    if (next.mode !== mode.value) setAside[mode.value] = setup.value;
    commit(next, { kind: "open" });
    tool.value = "slide";
  });
}

const setAside: Partial<Record<Mode, Setup>> = {};

export function switchMode(next: Mode): void {
  if (next !== mode.value) open(setAside[next] ?? firstBoard(next));
}

/** Makes legal moves on the start, and counts them. */
export function slide(moves: Uint32Array, gesture?: unknown): void {
  const board = attempt(() => withCore((core) => core.play(setup.value, moves)));
  if (!board) return;
  batch(() => {
    side.value = "start";
    commit({ ...setup.value, board }, { kind: "slide", moves }, gesture);
  });
}

/** Makes legal moves on whichever side is shown. */
export function slideShown(moves: Uint32Array): void {
  if (!isGoalShown.value) slide(moves);
  else attempt(() => changeShown({ ...shown.value, board: withCore((core) => core.play(shown.value, moves)) }, moves));
}

/** Draws on whichever side is shown. */
export function edit(change: Edit, gesture?: unknown): void {
  const swapped = typeof change === "object" && "swap" in change ? change.swap : [];
  const moves = swapped.length ? Uint32Array.from(swapped.flatMap(([a, b]) => [a, b, b, a])) : undefined;
  const finish = (edited: Setup) => attempt(() => changeShown(edited, moves, gesture));
  // Laying a domino looks at its own result, so it cannot wait.
  if (isLarge.value && !(typeof change === "object" && "lay" in change)) editLater({ change, gesture, finish });
  else attempt(() => finish(withCore((core) => core.edit(shown.value, change))));
}

function changeShown(next: Setup, moves: Change["moves"], gesture?: unknown): void {
  commit(isGoalShown.value ? turnedBack(next) : next, { kind: "edit", moves }, gesture);
}

/** From the goal's side to the start's. A named goal keeps its name for as long as that is true. */
function turnedBack({ board: drawnGoal, drawnGoal: start }: Setup): Setup {
  const named = { ...setup.value, board: start ?? drawnGoal, drawnGoal: undefined };
  const laidOut = withCore((core) => core.goalOf(named));
  return sameLayout(laidOut, drawnGoal) ? named : { ...named, drawnGoal };
}

/** Puts the same pieces in other places, as a scramble does; the goal stays what it was. */
export function rearrange(board: Layout, moves?: Uint32Array): void {
  batch(() => {
    side.value = "start";
    commit({ ...setup.value, board }, { kind: "edit", moves });
  });
}

export function chooseGoal(choice: GoalName | "drawn"): void {
  const next = choice === "drawn" ? { drawnGoal: goal.value } : { goalName: choice, drawnGoal: undefined };
  commit({ ...setup.value, ...next }, { kind: "edit" });
}

/** For any seeded call, where the user has chosen no seed. */
export const freshSeed = (): number => Math.floor(Math.random() * 2 ** 32);
