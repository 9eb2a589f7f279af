// Whether an attempt does what its step asks. Only a step's own conditions are checked here, such as a number of swaps.
// Goals, verdicts, totals and walks are the engine's, and a lesson's boards are small enough to ask on this thread.
import { CellKind, type Layout, type Setup, withCore } from "../../engine/instance.js";
import { colOf, hasLabel, kindAt, kindOf, rowOf } from "../../engine/layout.js";
import { say } from "../../engine/words.js";
import type { BoardTask } from "../lessons/lesson.js";
import { type Attempt, lengthOf, slidesOf, swapsOf } from "./attempt.js";

export interface Judgement {
  /** `astray`: it cannot succeed like this, and something must be taken back. */
  state: "open" | "done" | "astray";
  /** How things stand, in a few words. */
  text: string;
}

type Task<Kind> = Extract<BoardTask, { kind: Kind }>;

const doneIf = (isDone: boolean, text = ""): Judgement => ({ state: isDone ? "done" : "open", text });
const astray = (text: string): Judgement => ({ state: "astray", text });

/** Whether tiles can reach their goal, or dominoes can cover their board. */
export const isPossible = (setup: Setup): boolean => withCore((core) => core.reason(setup)).kind === "solvable";

export function judge(task: BoardTask, attempt: Attempt, route = ""): Judgement {
  const swapsEmptyCell = ({ kind, moves, before }: Attempt["changes"][number]) =>
    kind === "edit" && moves?.some((cell) => kindAt(before, cell) === CellKind.Empty);
  if (attempt.changes.some(swapsEmptyCell)) return astray(say("attempt-swapped-empty"));
  switch (task.kind) {
    case "solve":
      return solve(task, attempt);
    case "match":
      return match(task, attempt, route);
    case "play":
      return play(task, attempt);
    case "visit":
      return visit(attempt);
    case "mend":
      return mend(task, attempt);
    case "cover":
      return cover(task, attempt);
    case "tour":
      return tour(task, attempt);
  }
}

function solve({ swaps: wanted, onlyNeighbours }: Task<"solve">, attempt: Attempt): Judgement {
  const { board } = attempt.now;
  const swaps = swapsOf(attempt);
  const distance = ([a, b]: [number, number]) =>
    Math.abs(rowOf(board, a) - rowOf(board, b)) + Math.abs(colOf(board, a) - colOf(board, b));
  if (onlyNeighbours && swaps.some((swap) => distance(swap) > 1)) return astray(say("attempt-not-neighbours"));

  const isSolved = withCore((core) => core.isAtGoal(attempt.now));
  const made = swaps.length;
  if (wanted === undefined) return doneIf(isSolved, onlyNeighbours ? say("swap-count", { count: made }) : "");
  if (made > wanted) return astray(say("attempt-too-many-swaps", { made, wanted }));
  if (isSolved && made < wanted) return doneIf(false, say("attempt-too-few-swaps", { made, wanted }));
  return doneIf(isSolved, say("attempt-swaps-of", { made, wanted }));
}

function match({ cells }: Task<"match">, { start, now }: Attempt, route: string): Judgement {
  const { board } = withCore((core) => core.readMoves(start, route, "tile")).end;
  return doneIf(cells.every((cell) => now.board.cells[cell] === board.cells[cell]));
}

export const emptyCellOf = (board: Layout): number => board.cells.indexOf(CellKind.Empty);

function play({ moves: wanted, isRoundTrip }: Task<"play">, attempt: Attempt): Judgement {
  const swaps = swapsOf(attempt).length;
  const made = swaps + lengthOf(attempt);
  if (made < wanted)
    return doneIf(false, made > 0 ? say(swaps ? "attempt-swaps-of" : "attempt-slides-of", { made, wanted }) : "");
  if (!isRoundTrip) return doneIf(true);
  const isHome = emptyCellOf(attempt.now.board) === emptyCellOf(attempt.start.board);
  return doneIf(isHome, say(isHome ? "attempt-home" : "attempt-not-home", { made }));
}

function visit({ start, seen }: Attempt): Judgement {
  const total = Number(withCore((core) => core.exactTotal(start, {})));
  return doneIf(seen.length === total, say("attempt-positions-seen", { count: seen.length }));
}

function mend({ cells: wanted }: Task<"mend">, { start, now }: Attempt): Judgement {
  const tilesOf = ({ board }: Setup) => String(board.cells.filter((code) => hasLabel(kindOf(code))).sort());
  if (tilesOf(now) !== tilesOf(start)) return astray(say("attempt-other-tiles"));
  if (wanted === undefined) return doneIf(isPossible(now));

  const wallsOf = ({ board }: Setup) => Array.from(board.cells, (code) => code === CellKind.Wall);
  const before = wallsOf(start);
  const changed = wallsOf(now).filter((isWall, cell) => isWall !== before[cell]).length;
  if (changed > wanted) return astray(say("attempt-too-many-cells", { changed, wanted }));
  if (changed === wanted && !isPossible(now)) return astray(say("attempt-no-help"));
  return doneIf(changed === wanted);
}

function cover({ leaving = 0, isMovable }: Task<"cover">, { now }: Attempt): Judgement {
  const free = now.board.cells.filter((code) => code === CellKind.Free).length;
  if (free > leaving) return doneIf(false, say("attempt-cells-free", { count: free }));
  const isFrozen = isMovable && withCore((core) => core.countTilings(now, true, {})).movable === 0n;
  return isFrozen ? astray(say("attempt-frozen")) : doneIf(true);
}

function tour({ turnsAfter }: Task<"tour">, attempt: Attempt): Judgement {
  const moves = slidesOf(attempt);
  const { used, total, firstRepeat, isStuck, isComplete } = withCore((core) =>
    core.checkWalk(attempt.start, moves, {}),
  );
  if (firstRepeat !== undefined) return astray(say("attempt-repeated", { number: firstRepeat + 1 }));
  if (turnsAfter !== undefined && used > 0) {
    // A move turns back if it starts where the one before it ended.
    const turn = Array.from({ length: used }).findIndex((_, move) => moves[2 * move] === moves[2 * move - 1]);
    const isMissed = turn < 0 ? used > turnsAfter : turn !== turnsAfter;
    if (isMissed) return astray(say("attempt-wrong-turn", { count: turnsAfter }));
  }
  if (isStuck) return astray(say("attempt-stuck", { used }));
  return doneIf(isComplete, say("attempt-moves-tried", { used, total }));
}
