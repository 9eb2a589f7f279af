// What a reload keeps beyond the address: the puzzle as it was set, the attempt, and the moves in the player.
import type { Setup } from "../engine/instance.js";
import { withStarter } from "../engine/stages.js";
import { finishEdits } from "./backlog.js";
import { after, desk, type Moment, movesMade, ownDesk, puzzleOf, replay, unplayed } from "./document.js";
import { params } from "./params.js";

const KEY = "slidelab-session";

/** Longer lists of moves would not fit the tab's storage. */
const MOST_MOVES = 100_000;

/** tests/fixtures/session-v1.json is one. Moves are cells: from, to, from, to… */
interface Session {
  version: 1;
  /** The fragment in the address bar, which may lag behind the rest. */
  address: string;
  /** A link, with the page's parameters. */
  start: string;
  /** A drawn goal as a link's board, if it does not hold the start's tiles yet. */
  goal?: string;
  moves: number[];
  byHand: number;
  /** `since`: how many of the attempt's moves came before it. */
  replay?: { since: number; moves: number[] };
}

const isShort = (moves: Uint32Array) => moves.length <= 2 * MOST_MOVES;

function makesLink(setup: Setup): boolean {
  try {
    withStarter((core) => setup.drawnGoal && core.goalOf(setup));
    return true;
  } catch {
    return false;
  }
}

export function saveSession(): void {
  try {
    finishEdits();
    const now = ownDesk.state.peek();
    const isWhole = (now.trail?.count ?? 0) <= MOST_MOVES;
    const whole = isWhole ? puzzleOf(now) : now.setup;
    const drawnGoal = makesLink(whole) ? undefined : whole.drawnGoal;
    const start = drawnGoal ? { ...whole, drawnGoal: undefined } : whole;
    const played = isWhole && desk.peek() === ownDesk ? replay.peek() : undefined;
    const session: Session = {
      version: 1,
      address: location.hash,
      start: withStarter((core) => core.toLink(start, [...params.peek()])),
      goal: drawnGoal && withStarter((core) => core.toLink({ ...start, board: drawnGoal }, [])),
      moves: isWhole && now.trail ? [...movesMade(now.trail)] : [],
      byHand: now.trail?.byHand ?? 0,
      replay:
        played && isShort(played.moves)
          ? { since: played.from.trail?.count ?? 0, moves: [...played.moves] }
          : undefined,
    };
    sessionStorage.removeItem(KEY);
    sessionStorage.setItem(KEY, JSON.stringify(session));
  } catch {
    // Where storage is forbidden or full, the address still holds the position.
  }
}

/** Takes up the session that was left at this address, and says whether there was one. */
export function resumeSession(): boolean {
  try {
    const session: Session | null = JSON.parse(sessionStorage.getItem(KEY) ?? "null");
    const [arrival] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
    if (session?.version !== 1 || session.address !== location.hash || arrival?.type === "navigate") return false;
    const read = (link: string) => withStarter((core) => core.fromLink(link));
    const { setup, extras } = read(session.start);
    if (!setup) return false;
    const start: Setup = { ...setup, drawnGoal: session.goal ? read(session.goal).setup?.board : setup.drawnGoal };
    const at = (count: number): Moment =>
      after(unplayed(start), Uint32Array.from(session.moves.slice(0, 2 * count)), Math.min(session.byHand, count));
    ownDesk.begin(at(session.moves.length / 2));
    replay.value = session.replay && { from: at(session.replay.since), moves: Uint32Array.from(session.replay.moves) };
    params.value = new Map(extras);
    return true;
  } catch {
    return false;
  }
}
