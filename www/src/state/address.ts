// Keeps the address bar and the laboratory's position in step, in both directions. A borrowed board is not in it.
import { batch, computed, effect, signal } from "@preact/signals";
import { type Link, refusal, type Setup } from "../engine/instance.js";
import { run } from "../engine/lanes.js";
import { withStarter } from "../engine/stages.js";
import { linkedBoard, open } from "./actions.js";
import { asksAboutBoard } from "./activity.js";
import { beganAtGoal, type Change, ownDesk, puzzle, puzzleOf, replay, sameSetup, setup, unplayed } from "./document.js";
import { followDocument } from "./editor.js";
import { complain, messageOf } from "./notices.js";
import { navigations, params, replaceParams } from "./params.js";
import { remembered } from "./remembered.js";
import { keepSession, resumeSession } from "./session.js";

/** Characters. Browsers take more, but hardly any other program does. */
export const LONGEST_LINK = 100_000;

/** Stands in for a longer link, which is kept in the history entry's state instead. Only `lang` may follow it. */
const TOO_LONG = "#too-large-for-a-link";

/** Cells up to which a link is written on this thread, at once. */
const SMALL_BOARD = 2500;

/** The fragment for a setup and parameters; a large one is written in a worker. */
export async function fragmentOf(of: Setup | undefined, extras: Iterable<[string, string]> = []): Promise<string> {
  if ((of?.board.cells.length ?? 0) <= SMALL_BOARD) return withStarter((core) => core.toLink(of, [...extras]));
  return run("quick", "toLink", [of, [...extras]]);
}

export const addressOf = (fragment: string): string => location.href.replace(/#.*/, "") + fragment;

/** What Share sends: the puzzle as it was set, or the moves in the player with their start. */
export const toShare = computed((): { setup: Setup; moves?: Uint32Array } => {
  if (replay.value) return { setup: replay.value.from.setup, moves: replay.value.moves };
  return { setup: beganAtGoal.value ? setup.value : puzzle.value };
});

/** Why the address gave no board. */
export const brokenLink = signal<string | undefined>(undefined);

const own = computed(() => ownDesk.state.value);

function readAddress(): Link {
  const kept: unknown = history.state;
  const fragment = location.hash.startsWith(TOO_LONG) ? kept : location.hash;
  if (typeof fragment !== "string") throw refusal("input", "address-held-no-board");
  return fragment.length > 1 ? withStarter((core) => core.fromLink(fragment)) : { extras: [] };
}

/** Shows what a link holds; without a board of its own, the present one stays. */
export function visit(link: Link): void {
  batch(() => {
    if (link.setup && (own.value.trail || !sameSetup(link.setup, own.value.setup))) open(link.setup, ownDesk);
    replaceParams(link.extras);
  });
}

/** What the history's current entry was written for. A run of slides, or of edits, shares one entry. */
let entry: { change?: Change; position?: Setup; run: Change["kind"]; navigations: number } = {
  run: "open",
  navigations: 0,
};
let timer: ReturnType<typeof setTimeout> | undefined;
let recentWrites: number[] = [];

function arrive(): void {
  entry = { change: own.value.change, position: own.value.setup, run: "open", navigations: navigations.value };
}

async function write(): Promise<void> {
  const [{ change, setup: position }, extras] = [own.value, params.value];
  const fragment = await fragmentOf(position, extras);
  if (change !== own.value.change || extras !== params.value) return;

  const run = change === entry.change ? entry.run : change.kind;
  const isAnotherRun = run !== entry.run || (change !== entry.change && run === "open");
  // Giving a borrowed board back is a change too, but to the position that the entry has already.
  const isNew = (isAnotherRun && position !== entry.position) || navigations.value !== entry.navigations;
  entry = { change, position, run, navigations: navigations.value };

  const language = extras.get("lang");
  const standIn = language ? `${TOO_LONG}&lang=${encodeURIComponent(language)}` : TOO_LONG;
  const [state, hash] = fragment.length > LONGEST_LINK ? [fragment, standIn] : [null, fragment];
  if (hash === location.hash && state === history.state) return;
  // A frame shares its history with the page around it, whose Back button is not ours to fill.
  history[isNew && window === top ? "pushState" : "replaceState"](state, "", hash);
  recentWrites = [...recentWrites.filter((time) => time > Date.now() - 30_000), Date.now()];
}

function writeSoon(): void {
  const isLarge = own.value.setup.board.cells.length > SMALL_BOARD;
  if (isLarge) clearTimeout(timer);
  else if (timer !== undefined) return;
  // Safari throws after 100 writes in 30 seconds.
  const delay = isLarge || recentWrites.length > 40 ? 600 : 0;
  timer = setTimeout(() => {
    timer = undefined;
    write().catch(complain);
  }, delay);
}

/** Back and Forward between a puzzle's start and its attempt stay with that puzzle. A quiz starts afresh. */
function revisit(link: Link): void {
  const [now, { setup: linked, extras }] = [own.value, link];
  const known = [now, unplayed(puzzleOf(now)), remembered.left].find(
    (moment) => linked && moment && sameSetup(moment.setup, linked),
  );
  if (now.trail) remembered.left = now;
  const kept = asksAboutBoard(new Map(extras)) ? undefined : known;
  if (kept && kept !== now) ownDesk.record(kept, { kind: puzzleOf(kept) === puzzleOf(now) ? "slide" : "open" });
  visit(kept ? { extras } : link);
}

function tryAddress(): Link | undefined {
  try {
    const link = readAddress();
    brokenLink.value = undefined;
    return link;
  } catch (thrown) {
    brokenLink.value = messageOf(thrown);
    complain(thrown);
    return undefined;
  }
}

/** Opens the address's board, or else that of the link `firstBoard`, and from then on keeps the two in step. */
export function followAddress(firstBoard: string): void {
  if (!resumeSession()) {
    const first = tryAddress();
    ownDesk.begin(unplayed(first?.setup ?? linkedBoard(firstBoard)));
    // Even a broken link says whether it is in a frame, and in which language.
    const raw = new URLSearchParams(location.hash.slice(1));
    replaceParams(
      first?.extras ?? (raw.get("view") === "embed" ? [["view", "embed"]] : []),
      raw.get("lang") ?? undefined,
    );
  }
  followDocument();
  arrive();
  // A frame has no board but its link's, so a broken link is left as it is.
  const hasBoard = () => params.value.get("view") !== "embed" || !brokenLink.value;
  effect(() => {
    if (hasBoard()) writeSoon();
  });
  addEventListener("popstate", () =>
    batch(() => {
      const link = tryAddress();
      if (link) revisit(link);
      arrive();
      writeSoon();
    }),
  );
  keepSession(hasBoard);
}
