// A teacher's assignments in this browser: the one being made, and the earlier ones. Each is stored as its code.

import { type Assignment, withCore } from "../../engine/instance.js";
import { language } from "../../engine/words.js";
import { listOf, partsOf, Stored, textOf } from "../../state/stored.js";
import { assignmentId, opened, titleOf } from "./opened.js";

const library = new Stored("localStorage", "slidelab-assignments", ({ draft, kept, dates }) => ({
  draft: textOf(draft),
  kept: listOf(kept).map(textOf),
  /** When each was last sent or put aside, by its id. */
  dates: partsOf(dates),
}));

const EMPTY: Assignment = { title: "", tasks: [], showsAnswers: false, isPersonal: false };

export const draftCode = (): string => library.value.draft;

export const readDraft = (): Assignment => opened(draftCode()).assignment ?? EMPTY;

/** Refuses an assignment that is over a limit, and leaves the draft as it was. */
export const changeDraft = (change: Partial<Assignment>): void =>
  library.update({ draft: withCore((core) => core.assignmentCode({ ...readDraft(), ...change })) });

/** Whether the browser refused the last change, so that it lasts only until a reload. */
export const isUnsaved = (): boolean => library.isUnsaved;

/** Newest first. */
export const kept = (): string[] => library.value.kept;

export function keep(code: string): void {
  const { assignment } = opened(code);
  const date = assignment && { [assignmentId(assignment)]: new Date().toJSON() };
  library.update({ kept: [...new Set([code, ...kept()])], dates: { ...library.value.dates, ...date } });
}

/** Those that open, newest first, as a list shows them. */
export const listKept = () =>
  kept().flatMap((code) => {
    const { assignment } = opened(code);
    if (!assignment) return [];
    const time = Date.parse(textOf(library.value.dates[assignmentId(assignment)]));
    const date = time ? new Date(time).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" }) : "";
    return [{ code, title: titleOf(assignment), count: assignment.tasks.length, date }];
  });

export const forget = (code: string): void => library.update({ kept: kept().filter((other) => other !== code) });

/** Makes another assignment the draft, or with no code a new one. The present draft is kept. */
export function takeUp(code = ""): void {
  if (code !== draftCode() && readDraft().tasks.length > 0) keep(draftCode());
  library.update({ draft: code });
}
