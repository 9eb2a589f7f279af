// A teacher's assignments in this browser: the one being made, and the earlier ones. Each is stored as its code.
import { type Assignment, withCore } from "../../engine/instance.js";
import { listOf, Stored, textOf } from "../../state/stored.js";
import { opened } from "./opened.js";

const library = new Stored("localStorage", "slidelab-assignments", ({ draft, kept }) => ({
  draft: textOf(draft),
  kept: listOf(kept).map(textOf),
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

export const keep = (code: string): void => library.update({ kept: [...new Set([code, ...kept()])] });

export const forget = (code: string): void => library.update({ kept: kept().filter((other) => other !== code) });

/** Makes another assignment the draft, or with no code a new one. The present draft is kept. */
export function takeUp(code = ""): void {
  if (code !== draftCode() && readDraft().tasks.length > 0) keep(draftCode());
  library.update({ draft: code });
}
