// All that a link can say. The core writes and checks its envelope; this file alone names and types its fields.
import type { BoardField, Metric, RawLink, Setup } from "./instance.js";

/**
 * What a field belongs to, which decides where it goes:
 * - `puzzle`: part of what the board is, so it goes wherever the board does.
 * - `view`: what is shown about the board. It could give an answer away, so no task has it.
 * - `task`: what the reader is to do.
 * - `page`: a page in place of the laboratory, and its settings.
 * - `reader`: how this reader sees any page. It stays when another link is opened.
 */
export type Scope = "puzzle" | "view" | "task" | "page" | "reader";

const text = (written: string) => written;
const flag = (written: string) => written !== "0";
const whole = (written: string) => (/^[1-9]\d{0,8}$/.test(written) ? Number(written) : undefined);
const oneOf =
  <Name extends string>(...names: Name[]) =>
  (written: string) =>
    names.find((name) => name === written);
/** A number from 1, or `end`. */
const place = (written: string) => (written === "end" ? written : whole(written));

export const OVERLAYS = ["rooms", "inversions", "cycles", "checkerboard", "reach", "directions", "none"] as const;
export type Overlay = (typeof OVERLAYS)[number];

/** The `picture` of the tab that holds the photo itself. What is sent has a small copy in its place. */
export const OWN = "own";

const LONGEST_TITLE = 100;

type Field<Of extends Scope> = [Of, (written: string) => unknown];

const OF_PUZZLE = {
  title: ["puzzle", (written: string) => written.slice(0, LONGEST_TITLE)],
  metric: ["puzzle", oneOf<Metric>("steps", "lines", "pieces")],
  picture: ["puzzle", text],
  numbers: ["puzzle", flag],
} as const satisfies Record<BoardField, Field<"puzzle">>;

const OTHERS = {
  show: ["view", oneOf(...OVERLAYS)],
  verdict: ["view", flag],
  meter: ["view", flag],
  swap: ["view", flag],
  permutations: ["view", flag],
  map: ["view", (written: string) => (written === "all" ? written : flag(written))],
  distances: ["view", flag],
  walk: ["view", flag],
  search: ["view", text],
  h: ["view", text],
  /** `real` is for a puzzle in the reader's hands, which must make the very same slides. */
  coach: ["view", (written: string) => (written === "real" ? written : flag(written))],
  method: ["view", text],
  exhibit: ["view", text],
  moves: ["view", text],

  quiz: ["task", flag],
  play: ["task", flag],
  explore: ["task", flag],
  par: ["task", whole],
  set: ["task", text],
  task: ["task", place],
  lesson: ["task", text],
  step: ["task", place],

  view: ["page", oneOf("embed", "lessons", "gallery", "set", "mark", "worksheet")],
  handin: ["page", text],
  shape: ["page", text],
  aim: ["page", text],
  count: ["page", whole],
  seed: ["page", whole],
  sheet: ["page", oneOf("boards", "key", "both")],

  lang: ["reader", text],
  present: ["reader", flag],
} as const satisfies Record<string, Field<Exclude<Scope, "puzzle">>>;

/** In the order in which they are written. docs/formats.md describes each. */
const FIELDS = { ...OF_PUZZLE, ...OTHERS };

export type Fields = { -readonly [Name in keyof typeof FIELDS]?: ReturnType<(typeof FIELDS)[Name][1]> };

export interface Link extends Fields {
  setup?: Setup;
}

export const NAMES = Object.keys(FIELDS) as (keyof Fields)[];

/** Of two fields with one name the last counts, so that one can be added by hand. Unknown ones are passed over. */
export function fieldsIn(pairs: Iterable<[string, string]>): Fields {
  const written = new Map(pairs);
  const read = NAMES.map((name) => [name, written.has(name) ? FIELDS[name][1](written.get(name) ?? "") : undefined]);
  return Object.fromEntries(read.filter(([, value]) => value !== undefined));
}

export const pairsOf = (fields: Fields): [string, string][] =>
  NAMES.flatMap((name): [string, string][] => {
    const value = fields[name];
    return value === undefined ? [] : [[name, String(typeof value === "boolean" ? Number(value) : value)]];
  });

/** Takes what the core's `fromLink` gives. */
export const linkIn = ({ setup, extras }: RawLink): Link => ({ ...fieldsIn(extras), setup });

/** The fields of these scopes, without the board. */
export const only = (fields: Fields, ...scopes: Scope[]): Fields =>
  Object.fromEntries(
    NAMES.filter((name) => fields[name] !== undefined && scopes.includes(FIELDS[name][0])).map((name) => [
      name,
      fields[name],
    ]),
  );

/** What a link asks of whoever opens it. */
export const PURPOSES = ["explore", "guess", "solve", "handIn"] as const;
export type Purpose = (typeof PURPOSES)[number];

export function purposeOf({ quiz, play, explore, set }: Fields): Purpose {
  if (quiz) return "guess";
  if (play) return "solve";
  return set === undefined || explore ? "explore" : "handIn";
}
