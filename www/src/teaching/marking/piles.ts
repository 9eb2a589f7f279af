// One pile for each assignment: its hand-ins, its class list, and the teacher's rulings.
import { computed, signal } from "@preact/signals";
import {
  type Assignment,
  type Received,
  type Sources,
  type Student,
  type Teacher,
  withCore,
} from "../../engine/instance.js";
import { linked, navigate } from "../../state/fields.js";
import { Stored, textOf } from "../../state/stored.js";
import { draftCode, kept } from "../assignment/library.js";
import { assignmentId, opened } from "../assignment/opened.js";
import { ANY_PILE, type Entry, entries, entriesOf, idOf, now, type Place, put, refresh, remove } from "./store.js";

/** `isLocked` is set when a student's link is opened here, and cleared by the teacher. A new tab has neither. */
export const tab = new Stored("sessionStorage", "slidelab-marking", ({ pile, isLocked }) => ({
  pile: textOf(pile),
  isLocked: typeof isLocked === "boolean" ? isLocked : undefined,
}));

export const linkedCode = linked("set");

function pileFor(code: string | undefined): string | undefined {
  const assignment = code && opened(code).assignment;
  return assignment ? String(assignmentId(assignment)) : undefined;
}

const linkedPile = computed(() => pileFor(linkedCode.value));

/** The codes that this browser knows without a pile, by their ids. */
const known = computed(() => new Map([...kept(), draftCode(), linkedCode.value].map((code) => [pileFor(code), code])));

export const codeOf = (pile: string): string | undefined =>
  entriesOf(pile, "assignment")[0]?.value ?? known.value.get(pile);

export const assignmentOf = (pile: string): Assignment | undefined => opened(codeOf(pile) ?? "").assignment;

/** The one with the latest hand-in first. */
export const piles = computed(() => {
  const filed = entries.value.filter(({ kind }) => kind === "handIn" || kind === "assignment");
  return [...new Set([...filed.map(({ pile }) => pile).reverse(), linkedPile.value ?? []].flat())];
});

/** The link's; or else the one that this tab has worked on; or else the latest, and of those that can be marked if any can. */
export const shownPile = computed(() => {
  const all = piles.value;
  return linkedPile.value ?? all.find((pile) => pile === tab.value.pile) ?? all.find(codeOf) ?? all[0] ?? ANY_PILE;
});

export function showPile(pile: string): void {
  tab.update({ pile });
  if (linkedCode.value !== undefined && linkedPile.value !== pile) navigate({ set: undefined });
}

export const classListOf = (pile: string): string =>
  (entriesOf(pile, "classList")[0] ?? entriesOf(ANY_PILE, "classList")[0])?.value ?? "";

/** It is the list of this pile, and of those that are begun from now on. */
export const setClassList = (pile: string, value: string): Promise<void> =>
  put([pile, ANY_PILE].map((pile) => ({ pile, kind: "classList", key: "", value, time: now() })));

export function teacherOf(pile: string): Teacher {
  const byKey = <Value>(all: { key: string; value: Value }[]) =>
    Object.fromEntries(all.map((it) => [it.key, it.value]));
  const rulings = {
    points: byKey(entriesOf(pile, "points")),
    worth: byKey(entriesOf(pile, "worth")),
    pupils: byKey(entriesOf(pile, "pupil")),
    counted: entriesOf(pile, "counted").map(({ key }) => key),
    paper: entriesOf(pile, "paper").map(({ key }) => key),
  };
  return { classList: classListOf(pile), rulings };
}

type Ruling = "points" | "worth" | "pupil" | "counted" | "paper";

/** Makes a ruling on the pile that is shown or, with no value, takes it back. */
export function rule<K extends Ruling>(kind: K, key: string, value: Entry<K>["value"] | undefined): void {
  const place = { pile: shownPile.value, kind, key };
  tab.update({ pile: place.pile });
  void (value === undefined ? remove([place]) : put([{ ...place, value, time: now() } as Entry]));
}

/** Of one pupil's hand-ins, the last to be picked counts, and none that has been picked is asked about again. */
export function count({ key, others }: Pick<Student, "key" | "others">): void {
  for (const each of [...others, key]) rule("counted", each, true);
}

/** Gives a pupil a row for work on paper. That may be the first thing in its pile. */
export async function addPaper(pupil: string): Promise<void> {
  tab.update({ isLocked: false });
  await add([["", `#set=${codeOf(shownPile.value)}`]], ANY_PILE);
  rule("paper", pupil, true);
}

export interface Added {
  pile: string | undefined;
  fresh: Received[];
  /** Were here already. */
  doubled: Received[];
}

/** Files whatever some texts hold. `beside` is the pile for strays that come with no assignment. */
export async function add(sources: Sources, beside: string): Promise<Added> {
  const { pile, assignments, handIns, strays } = withCore((core) => core.sortHandIns(sources, linkedPile.value));
  await refresh();
  const [seen, time] = [new Set(entries.value.map(idOf)), now()];
  const isNew = (place: Place) => !seen.has(idOf(place)) && Boolean(seen.add(idOf(place)));
  const fresh = handIns.filter(({ pile, key }) => isNew({ pile, kind: "handIn", key }));

  // A pile keeps its own assignment and class list, whatever becomes of those that it began with.
  const ownOf = (pile: string): Entry[] => {
    const [code, list] = [new Map(assignments).get(pile) ?? codeOf(pile), classListOf(pile)];
    const own: Entry[] = [
      { pile, kind: "assignment", key: "", value: code ?? "", time },
      { pile, kind: "classList", key: "", value: list, time },
    ];
    return own.filter(({ value }) => value);
  };
  const touched = new Set([...assignments.map(([id]) => id), ...handIns.map(({ pile }) => pile)]);
  const problems = strays.map(
    (value): Entry => ({ pile: pile ?? beside, kind: "stray", key: Object.values(value).join("/"), value, time }),
  );
  const filed = fresh.map(({ pile, key, ...value }): Entry => ({ pile, kind: "handIn", key, value, time }));
  const all = [...[...touched].flatMap(ownOf).filter(isNew), ...problems.filter(isNew), ...filed];
  const isMended = ({ pile, value }: Entry<"stray">) =>
    fresh.some((it) => [it.pile, ANY_PILE].includes(pile) && withCore((core) => core.isMendedBy(value, it.name)));
  const mended = entries.value.filter((entry) => entry.kind === "stray" && isMended(entry));
  await put(all.map((entry, index) => ({ ...entry, time: time + index / all.length })));
  if (mended.length > 0) await remove(mended);
  return { pile, fresh, doubled: handIns.filter((it) => !fresh.includes(it)) };
}

/** What was last removed, and what it is called. It can be put back for as long as this tab lasts. */
export const forgotten = signal<{ name: string; entries: Entry[] } | undefined>(undefined);

export function forget(name: string, isMeant: (entry: Entry) => boolean): void {
  forgotten.value = { name, entries: entries.value.filter(isMeant) };
  void remove(forgotten.value.entries);
}

export function undoForgetting(): void {
  const back = forgotten.value?.entries ?? [];
  forgotten.value = undefined;
  void put(back);
  if (back[0]) showPile(back[0].pile);
}
