// Marking a class's hand-ins.

import type { Marking } from "../instance.js";
import { say } from "../words.js";
import { readAssignment } from "./assignment.js";
import { checkOptions, type WorkOptions, withHost } from "./options.js";

export type { Marking, Student } from "../instance.js";

/** Marks every hand-in in a text, or in several, each after its name: `[["chat.txt", text], …]`. */
export function mark(link: string, handIns: string | [string, string][], options: WorkOptions = {}): Marking {
  const assignment = readAssignment(link);
  checkOptions(options);
  const sources: [string, string][] = typeof handIns === "string" ? [[say("hand-ins-unnamed"), handIns]] : handIns;
  return withHost(options, (core, host) => core.markHandIns(assignment, sources, host));
}
