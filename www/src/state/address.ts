// Keeps the address bar and the document in step, in both directions.
import { batch, effect } from "@preact/signals";
import { type Link, type Setup, withCore } from "../engine/instance.js";
import { run } from "../engine/lanes.js";
import { firstBoard, open } from "./actions.js";
import { begin, type Change, lastChange, sameSetup, setup } from "./document.js";
import { attempt, complain } from "./notices.js";
import { navigations, params } from "./params.js";

/** Characters. Browsers take more, but hardly any other program does. */
export const LONGEST_LINK = 100_000;

/** Stands in for a longer link, which is kept in the history entry's state instead. */
const TOO_LONG = "#too-large-for-a-link";

/** Cells up to which a link is written on this thread, at once. */
const SMALL_BOARD = 2500;

/** The fragment for a setup and parameters; a large one is written in a worker. */
export async function fragmentOf(of: Setup | undefined, extras: Iterable<[string, string]> = []): Promise<string> {
  if ((of?.board.cells.length ?? 0) <= SMALL_BOARD) return withCore((core) => core.toLink(of, [...extras]));
  return run("quick", "toLink", [of, [...extras]]);
}

export const addressOf = (fragment: string): string => location.href.replace(/#.*/, "") + fragment;

function readAddress(): Link {
  const kept: unknown = history.state;
  const fragment = location.hash === TOO_LONG && typeof kept === "string" ? kept : location.hash;
  if (fragment === TOO_LONG) throw new Error("That board was too large for a link. Ask for it as a file instead.");
  return fragment.length > 1 ? withCore((core) => core.fromLink(fragment)) : { extras: [] };
}

/** Shows what a link holds; without a board of its own, the present one stays. */
export function visit(link: Link): void {
  batch(() => {
    if (link.setup && !sameSetup(link.setup, setup.value)) open(link.setup);
    params.value = new Map(link.extras);
  });
}

/** What the history's current entry was written for. A run of slides, or of edits, shares one entry. */
let entry: { change?: Change; run: Change["kind"]; navigations: number } = { run: "open", navigations: 0 };
let timer: ReturnType<typeof setTimeout> | undefined;
let recentWrites: number[] = [];

function arrive(): void {
  entry = { change: lastChange.value, run: "open", navigations: navigations.value };
}

async function write(): Promise<void> {
  const [change, extras] = [lastChange.value, params.value];
  const fragment = await fragmentOf(setup.value, extras);
  if (change !== lastChange.value || extras !== params.value) return;

  const run = change === entry.change ? entry.run : change.kind;
  const isAnotherRun = run !== entry.run || (change !== entry.change && run === "open");
  // In a lesson an entry is a step, whatever happens on its board.
  const isNew = (isAnotherRun && !extras.has("lesson")) || navigations.value !== entry.navigations;
  entry = { change, run, navigations: navigations.value };

  const [state, hash] = fragment.length > LONGEST_LINK ? [fragment, TOO_LONG] : [null, fragment];
  if (hash === location.hash && state === history.state) return;
  // A frame shares its history with the page around it, whose Back button is not ours to fill.
  history[isNew && window === top ? "pushState" : "replaceState"](state, "", hash);
  recentWrites = [...recentWrites.filter((time) => time > Date.now() - 30_000), Date.now()];
}

function writeSoon(): void {
  const isLarge = setup.value.board.cells.length > SMALL_BOARD;
  if (isLarge) clearTimeout(timer);
  else if (timer !== undefined) return;
  // Safari throws after 100 writes in 30 seconds.
  const delay = isLarge || recentWrites.length > 40 ? 600 : 0;
  timer = setTimeout(() => {
    timer = undefined;
    write().catch(complain);
  }, delay);
}

/** Opens the address's board, and from then on keeps the two in step. */
export function followAddress(): void {
  const first = attempt(readAddress);
  begin(first?.setup ?? firstBoard("tiles"));
  params.value = new Map(first?.extras);
  arrive();
  effect(() => void (params.value && writeSoon()));
  addEventListener("popstate", () => {
    const link = attempt(readAddress);
    if (link) visit(link);
    arrive();
    writeSoon();
  });
}
