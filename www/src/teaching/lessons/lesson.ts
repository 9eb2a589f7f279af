// What a lesson is made of. Lessons are plain data that names messages in en.ftl; ../player plays them.

import type { Mode } from "../../engine/instance.js";
import type { PlainId } from "../../engine/words.js";
import type { Method } from "../../kinds/tiles/search/methods.js";
import type { Tool } from "../../state/editor.js";

export interface Lesson {
  /** Its name in a link. */
  id: string;
  title: PlainId;
  /** One line for the index. */
  teaser: PlainId;
  minutes: number;
  mode: Mode;
  /** The step whose board is its picture, and stands beside its summary; from 0. */
  cover: number;
  steps: [Step, ...Step[]];
  /** What the student now knows, for the summary. */
  learned: PlainId[];
  /** To be answered in the summary, in the student's own words. */
  exitQuestion: PlainId;
}

export interface Step {
  title: PlainId;
  text: PlainId;
  board: string;
  /** A goal's name or its board, where it is not `rows`. */
  goal?: string;
  /** The first is chosen when the step opens. Without any, the board is only to be looked at. */
  tools: Tool[];
  shows?: Aid[];
  /** A search to be stepped beside the task. */
  search?: Method;
  /** Cells that the text speaks of, numbered from 0 in reading order. */
  outlined?: number[];
  prompt: PlainId;
  task: StepQuestion | BoardTask;
  /** From a nudge to nearly the answer. */
  hints: PlainId[];
  /** Slides that do the task as the hints say, written as moves. “Show me” draws them one at a time. */
  route?: string;
  /** Said once the task is done. */
  moral: PlainId;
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

/** Usual wrong answers, and what to say to each. A student's progress stores an answer's name, so it must not change. */
type Slips<Answer> = [answer: Answer, reply: PlainId][];

export type StepQuestion =
  /** `right` is offered as choice number `place`, from 0. */
  | { kind: "choose"; right: PlainId; place: number; slips: Slips<PlainId> }
  | { kind: "number"; right: number; slips: Slips<number> }
  /** The lines are to be picked in this order, from among the false ones. */
  | { kind: "prove"; lines: PlainId[]; slips: Slips<PlainId> };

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

export const isQuestion = (task: Step["task"]): task is StepQuestion =>
  task.kind === "choose" || task.kind === "number" || task.kind === "prove";
