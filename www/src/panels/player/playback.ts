// Plays a list of moves on the board. Whoever has moves to show hands them to `showMoves`.
import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { dragged } from "../../board/motion.js";
import type { Setup } from "../../engine/instance.js";
import { reversed, sameLayout } from "../../engine/layout.js";
import { withStarter } from "../../engine/stages.js";
import { areAnswersHidden } from "../../state/activity.js";
import {
  after,
  type Change,
  commit,
  lastChange,
  type Moment,
  moment,
  puzzle,
  replay,
  setup,
  type Trail,
  trail,
} from "../../state/document.js";
import { build, side } from "../../state/editor.js";

/** A part of the moves that the player points out: the steps made before it, and at its end. */
export interface Stretch {
  steps: [number, number];
  label: string;
}

export interface Script {
  /** Legal moves: from, to, from, to… */
  moves: Uint32Array;
  /** What the moves are, shown above the controls. */
  caption: ComponentChildren;
  /** Each step is a move, whatever the user has chosen. */
  countsSteps?: boolean;
  stretches?: Stretch[];
}

export interface Staging {
  /** Where the moves begin, if not at the present position: an earlier moment of the same slides. */
  from?: Moment;
  autoplay?: boolean;
  /** After a reload: the board stays where it is, somewhere along the moves, and what was set aside stays so. */
  isResumed?: boolean;
  /** Called once, when the moves are closed, give way to others, or no longer fit the board. */
  onClose?(): void;
}

export interface Playback extends Script {
  from: Moment;
  /** How many of the moves have been made, and the setup after them. */
  made: number;
  reached: Setup;
  /** Which of those the user made by hand, counted from 0. */
  ownSteps: number[];
  /** The user has slid the board somewhere else. Any seek brings it back. */
  isAstray: boolean;
  /** Better moves, which wait because these have been followed past the point where the two part. */
  offer?: Script;
}

/** Steps a second. */
export const SPEEDS = [1, 2, 4, 8, 20, 100, 1000, 10_000, 100_000];

/** Moves made in one frame, at most, so that a long jump does not hold up the page. */
const STRIDE = 200_000;

/** Steps of one seek up to which it is animated. */
const LONGEST_GLIDE = 8;

const current = signal<Playback | undefined>(undefined);
export const playback = computed(() => current.value);
export const isPlaying = signal(false);
export const speed = signal(4);
/** Where a seek is heading, until it arrives. */
export const sought = signal<number | undefined>(undefined);

let onClose: Staging["onClose"];
/** The attempt that the moves have taken the place of, if the user had a hand in it. */
let setAside: Moment | undefined;
let ownChange: Change | undefined;
let frame = 0;
let stopFollowing: (() => void) | undefined;

export const lengthOf = (script: Script): number => script.moves.length / 2;

const byHand = (slides: Trail | undefined) => slides?.byHand ?? 0;
const replayed = (slides: Trail | undefined) => (slides?.count ?? 0) - byHand(slides);

/** Opens the player. The function returned replaces the moves with better ones, until they are closed. */
export function showMoves(script: Script, staging: Staging = {}): (better: Script) => void {
  const from = { ...(staging.from ?? moment.peek()) };
  const keptAside = replay.peek()?.setAside;
  batch(() => {
    closePlayer();
    onClose = staging.onClose;
    if (staging.isResumed) setAside = keptAside;
    else {
      build(undefined);
      if (byHand(trail.peek()) > byHand(from.trail)) setAside = moment.peek();
    }
    begin(script, from, staging.isResumed);
    stopFollowing = followBoard();
    if (staging.autoplay) play();
  });
  return (better) => {
    const now = current.peek();
    if (now?.from !== from) return;
    const isOnTheWay = now.moves.subarray(0, 2 * now.made).every((cell, index) => cell === better.moves[index]);
    current.value = isOnTheWay ? { ...now, ...better, offer: undefined } : { ...now, offer: better };
    if (now.made === 0) speed.value = Math.min(speed.peek(), speedFor(better));
  };
}

/** Short lists go at a pace that can be followed; long ones take a minute or two. */
const speedFor = (script: Script) => SPEEDS.find((rate) => rate >= 4 && lengthOf(script) <= 100 * rate) ?? 100_000;

function begin(script: Script, from: Moment, isResumed = false): void {
  const atFirst = { ...script, from, made: 0, reached: from.setup, ownSteps: [], isAstray: false };
  current.value = isResumed ? follow(atFirst, lastChange.peek()) : atFirst;
  speed.value = speedFor(script);
  if (!isResumed && !sameLayout(from.setup.board, setup.peek().board)) goTo(0, {});
}

/** Goes back to the start, and plays the better moves. */
export function takeOffer(): void {
  const now = current.peek();
  if (!now?.offer) return;
  begin(now.offer, now.from);
  play();
}

/** Brings back an attempt that was set aside, unless the user has since made other moves, or changed the puzzle. */
export function closePlayer(): void {
  pause();
  const [closed, own, from] = [onClose, setAside, current.peek()?.from];
  stopFollowing?.();
  current.value = replay.value = onClose = setAside = stopFollowing = undefined;
  const isOnlyWatched = own?.trail?.puzzle === puzzle.peek() && byHand(trail.peek()) <= byHand(from?.trail);
  if (own && isOnlyWatched) commit(own, { kind: "slide" });
  closed?.();
}

function setupAt({ moves, made, reached, from }: Playback, target: number): Setup {
  if (target === 0) return from.setup;
  const between = moves.subarray(2 * Math.min(made, target), 2 * Math.max(made, target));
  return { ...reached, board: withStarter((core) => core.play(reached, target < made ? reversed(between) : between)) };
}

/** Goes to a move, or one stride towards it, and says whether it has arrived. */
function goTo(wanted: number, gesture: unknown): boolean {
  const now = current.peek();
  if (!now) return true;
  const target = Math.max(0, Math.min(wanted, lengthOf(now)));
  const made = target && Math.max(now.made - STRIDE, Math.min(target, now.made + STRIDE));
  if (made === now.made && sameLayout(now.reached.board, setup.peek().board)) return true;

  const reached = setupAt(now, made);
  const step = now.moves.subarray(2 * Math.min(made, now.made), 2 * Math.max(made, now.made));
  const isGlide = step.length > 0 && step.length <= (isPlaying.peek() ? 2 : 2 * LONGEST_GLIDE) && !now.isAstray;
  const change: Change = { kind: "slide", moves: isGlide ? (made > now.made ? step : reversed(step)) : undefined };
  const ownSteps = now.ownSteps.filter((each) => each < made);
  ownChange = change;
  batch(() => {
    current.value = { ...now, made, reached, ownSteps, isAstray: false };
    commit(after(now.from, now.moves.subarray(0, 2 * made), ownSteps.length, reached), change, gesture);
  });
  return made === target;
}

export function pause(): void {
  cancelAnimationFrame(frame);
  isPlaying.value = false;
  sought.value = undefined;
}

/** Goes to the position after so many moves. Seeks in a row with the same `gesture` are undone as one. */
export function seek(target: number, gesture: unknown = {}): void {
  pause();
  if (goTo(target, gesture)) return;
  sought.value = target;
  frame = requestAnimationFrame(() => seek(target, gesture));
}

/** Plays on, or from the start once the end is reached. */
export function play(): void {
  const now = current.peek();
  if (!now) return;
  const gesture = {};
  const isRewound = now.isAstray || now.made === lengthOf(now);
  seek(now.made === lengthOf(now) && !now.isAstray ? 0 : now.made, gesture);
  // A large board is redrawn, and analysed, less often.
  const shortestWait = Math.min(now.reached.board.cells.length / 500, 250);
  let [due, last] = [isRewound ? 0 : 1, performance.now()];

  const tick = () => {
    const [shown, waited] = [current.peek(), performance.now() - last];
    if (!shown || shown.made === lengthOf(shown)) return pause();
    frame = requestAnimationFrame(tick);
    if (waited < shortestWait) return;
    last += waited;
    // Time spent in a hidden tab is not made up for.
    due += (speed.peek() * Math.min(waited, 250)) / 1000;
    if (due >= 1) goTo(shown.made + Math.floor(due), gesture);
    due %= 1;
  };
  isPlaying.value = true;
  frame = requestAnimationFrame(tick);
}

/** After a slide, undo or redo by the user: keeps the place in the moves if the board is still on their way. */
function follow(now: Playback, change: Change): Playback {
  const [slides, reached] = [trail.value, setup.value];
  const counted = (slides?.count ?? 0) - (now.from.trail?.count ?? 0);
  const isOwnTrail = slides?.moves.buffer === now.moves.buffer && slides.before === now.from.trail;
  const steps = (change.moves?.length ?? 0) / 2;
  const fits = (made: number) => {
    const isNear = made === 0 || (made > 0 && made <= lengthOf(now) && Math.abs(made - now.made) <= STRIDE);
    return isNear && sameLayout(setupAt(now, made).board, reached.board);
  };
  const made = isOwnTrail ? counted : [counted, now.made + steps, now.made - steps, now.made].find(fits);
  if (made === undefined) return { ...now, isAstray: true };
  return { ...now, made, reached, ownSteps: ownStepsOf(now, made), isAstray: false };
}

/** Steps that no replay made are the user's. The attempt tells only how many, so new ones are taken to be the latest. */
function ownStepsOf({ ownSteps, from }: Playback, made: number): number[] {
  const count = made - (replayed(trail.value) - replayed(from.trail));
  const steps = new Set(ownSteps.filter((step) => step < made));
  for (let step = made - 1; step >= 0 && steps.size < count; step--) steps.add(step);
  return [...steps];
}

/** Keeps the open player in step with the board, until the function returned is called. */
function followBoard(): () => void {
  let seen = lastChange.peek();
  return effect(() => {
    const [change, now] = [lastChange.value, current.value];
    // The board holds still for a finger, and for a look at the goal.
    const isHeld = dragged.value || side.value === "goal";
    const [isNew, isHidden] = [change !== seen && change !== ownChange, areAnswersHidden.value];
    seen = change;
    untracked(() => {
      if (!now) return;
      if (isHidden || (isNew && change.kind !== "slide")) return closePlayer();
      if (isHeld || isNew) pause();
      if (isNew) current.value = follow(now, change);
      if (replay.value?.moves !== now.moves) replay.value = { from: now.from, moves: now.moves, setAside };
    });
  });
}
