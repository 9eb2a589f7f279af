// Marking a class's hand-ins.

import type { Marking, Rulings } from "../instance.js";
import { say } from "../words.js";
import { readAssignment } from "./assignment.js";
import { checkOptions, type WorkOptions, withHost } from "./options.js";
import { checkFields, isRecord, isWhole, type Rules, rule } from "./rules.js";

export type { Marking, Rulings, Scored, Student } from "../instance.js";

export interface MarkOptions extends WorkOptions {
  /** The class: names one to a line, or a table as it was exported. */
  classList?: string;
  /** What the teacher has decided: scores, overruled marks, and whose a hand-in is. */
  rulings?: Rulings;
}

const isText = (value: unknown) => typeof value === "string";
const hasOnly = (is: (value: unknown) => boolean) => (value: unknown) =>
  isRecord(value) && Object.values(value).every(is);

const RULINGS: Rules<Rulings> = {
  points: rule("points", hasOnly(isWhole)),
  worth: rule("points", hasOnly(isWhole)),
  pupils: rule("names", hasOnly(isText)),
  counted: rule("keys", (value) => Array.isArray(value) && value.every(isText)),
  paper: rule("texts", (value) => Array.isArray(value) && value.every(isText)),
};

/** Marks every hand-in in a text, or in several, each after its name: `[["chat.txt", text], …]`. */
export function mark(link: string, handIns: string | [string, string][], options: MarkOptions = {}): Marking {
  const assignment = readAssignment(link);
  checkOptions(options);
  checkFields(options.rulings ?? {}, RULINGS, "field");
  const rulings = Object.fromEntries(Object.entries(options.rulings ?? {}).filter(([, value]) => value != null));
  const teacher = { classList: options.classList ?? "", rulings };
  const sources: [string, string][] = typeof handIns === "string" ? [[say("hand-ins-unnamed"), handIns]] : handIns;
  return withHost(options, (core, host) => core.markHandIns(assignment, sources, teacher, host));
}
