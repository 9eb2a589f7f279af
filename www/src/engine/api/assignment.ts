// Assignments: setting, doing and marking them.
import { type Answer, type Assignment, type Key, type Marking, type Task, withCore } from "../instance.js";
import { checkArguments, type WorkOptions, withHost } from "./options.js";

export type { Answer, Assignment, Deal, Key, Mark, Marking, Question, Student, Task } from "../instance.js";

/**
 * A fragment, starting with `#`, that opens an assignment on the page. A task that cannot be answered is refused.
 *
 * @example writeAssignment({ title: "Parity", tasks: [{ board: "1 2 3/4 5 6/8 7 .", question: "possible" }] })
 */
export function writeAssignment(assignment: Assignment, options: WorkOptions = {}): string {
  return withHost(options, (core, host) => {
    core.checkAssignment(assignment, host);
    return core.toLink(undefined, [["set", core.assignmentCode(assignment)]]);
  });
}

/** The assignment of a link, or of any text that holds its link. */
export function readAssignment(link: string): Assignment {
  checkArguments(link);
  return withCore((core) => core.readAssignment(link));
}

/** The tasks that a student gets, each with its right answer. */
export function tasksFor(link: string, name: string, options: WorkOptions = {}): (Task & { key: Key })[] {
  const assignment = readAssignment(link);
  checkArguments(name, options);
  return withHost(options, (core, host) =>
    core.tasksFor(assignment, name, host).map((task) => ({ ...task, key: core.keyTo(task, host) })),
  );
}

/** A student's answers, one for each task in turn, as the fragment that they hand in. */
export function handIn(link: string, name: string, answers: Answer[], options: WorkOptions = {}): string {
  const assignment = readAssignment(link);
  checkArguments(name, options);
  return withHost(options, (core, host) => core.handIn(assignment, name, answers, host));
}

/** Marks every hand-in in a text, or in several, each after its name: `[["chat.txt", text], …]`. */
export function mark(link: string, handIns: string | [string, string][], options: WorkOptions = {}): Marking {
  const assignment = readAssignment(link);
  checkArguments(link, options);
  const sources: [string, string][] = typeof handIns === "string" ? [["The text", handIns]] : handIns;
  return withHost(options, (core, host) => core.markHandIns(assignment, sources, host));
}
