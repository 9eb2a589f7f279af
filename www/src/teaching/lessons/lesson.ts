// What a lesson is made of. Lessons are plain data; ../player plays them. In any text, **this** is bold.
import type { Mode } from "../../engine/instance.js";
import type { Method } from "../../kinds/tiles/search/methods.js";
import type { Tool } from "../../state/editor.js";

export interface Lesson {
  /** Its name in a link. */
  id: string;
  title: string;
  /** One line for the index. */
  teaser: string;
  minutes: number;
  mode: Mode;
  /** The step whose board is its picture, and stands beside its summary; from 0. */
  cover: number;
  steps: [Step, ...Step[]];
  /** What the student now knows, for the summary. */
  learned: string[];
  /** To be answered in the summary, in the student's own words. */
  exitQuestion: string;
}

export interface Step {
  title: string;
  text: string;
  board: string;
  /** A goal's name or its board, where it is not `rows`. */
  goal?: string;
  /** The first is in hand. Without any, the board is only to be looked at. */
  tools: Tool[];
  shows?: Aid[];
  /** A search to be stepped beside the task. */
  search?: Method;
  /** Cells that the text speaks of, numbered from 0 in reading order. */
  outlined?: number[];
  prompt: string;
  task: Question | BoardTask;
  /** From a nudge to nearly the answer. */
  hints: string[];
  /** Slides that do the task as the hints say, written as moves. “Show me” draws them one at a time. */
  route?: string;
  /** Said once the task is done. */
  moral: string;
  /** Added once the task is done. */
  thenShows?: Aid[];
}

/** Drawn on the board. */
export type Marking =
  | "misplaced"
  | "distances"
  | "unusedExits"
  | "lastExits"
  | "checkerboard"
  | "inversions"
  | "rooms"
  | "visited"
  | "holeTree"
  | "obstacle";
/** A live figure beside the task. */
export type Gauge = "verdict" | "slideCount" | "inversionCount" | "emptyRow" | "meter";
/** A `litMap` lights each move as it is made. `sequences` records moves, to be played again or backwards. */
export type Aid = Marking | Gauge | "goal" | "map" | "litMap" | "sequences";

/** What to say to each usual wrong answer. */
type Slips = Record<string, string>;

export type Question =
  /** `right` is offered as choice number `place`, from 0. */
  | { kind: "choose"; right: string; place: number; slips: Slips }
  | { kind: "number"; right: number; slips: Slips }
  /** The lines are to be picked in this order, from among the false ones. */
  | { kind: "prove"; lines: string[]; slips: Slips };

export type BoardTask =
  /** Reach the goal: with exactly so many lifted swaps, and only of neighbours, where that is said. */
  | { kind: "solve"; swaps?: number; onlyNeighbours?: boolean }
  /** Make these cells hold what they do at the end of the step's route. */
  | { kind: "match"; cells: number[] }
  /** Make so many slides or swaps; on a round trip, also end with the empty cell where it began. */
  | { kind: "play"; moves: number; isRoundTrip?: boolean }
  /** Visit every position that can be reached. */
  | { kind: "visit" }
  /** Change the board until it can be solved, or covered; exactly so many cells, where that is said. */
  | { kind: "mend"; cells?: number }
  /** Lay dominoes until no more than `leaving` cells are free. */
  | { kind: "cover"; leaving?: number; isMovable?: boolean }
  /** Walk a shortest thorough test, first turning back after so many moves where that is said. */
  | { kind: "tour"; turnsAfter?: number };

export const coverOf = ({ steps, cover }: Lesson): Step => steps[cover] ?? steps[0];

export const isQuestion = (task: Step["task"]): task is Question =>
  task.kind === "choose" || task.kind === "number" || task.kind === "prove";
