// A teacher's assignments in this browser: the one being made, and the earlier ones. Each is stored as its code.
import { type Assignment, withCore } from "../../engine/instance.js";
import { keepStorage } from "../../exchange/shelf/persistence.js";
import { listOf, Stored, textOf } from "../stored.js";
import { opened } from "./opened.js";

const library = new Stored("localStorage", "slidelab-assignments", ({ draft, kept }) => ({
  version: 1,
  draft: textOf(draft),
  kept: listOf(kept).map(textOf),
}));

const EMPTY: Assignment = { title: "", tasks: [], showsAnswers: false, isPersonal: false };

export const draftCode = (): string => library.value.draft;

export const draftOf = (code: string): Assignment => opened(code).assignment ?? EMPTY;

/** Refuses an assignment that is over a limit, and leaves the draft as it was. */
export function saveDraft(assignment: Assignment): void {
  library.value = { ...library.value, draft: withCore((core) => core.assignmentCode(assignment)) };
  void keepStorage();
}

/** Newest first. */
export const kept = (): string[] => library.value.kept;

export function keep(code: string): void {
  library.value = { ...library.value, kept: [code, ...kept().filter((other) => other !== code)] };
}

export function forget(code: string): void {
  library.value = { ...library.value, kept: kept().filter((other) => other !== code) };
}

/** Makes another assignment the draft, or with no code a new one. The present draft is kept. */
export function takeUp(code = ""): void {
  if (code !== draftCode() && draftOf(draftCode()).tasks.length > 0) keep(draftCode());
  library.value = { ...library.value, draft: code };
}
