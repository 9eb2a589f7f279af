// How a level ended, for its own card and for the summary.
import type { Task } from "../../engine/instance.js";
import { type RunOptions, run } from "../../engine/lanes.js";

/** Nothing for a board that can be solved, or that no search decides. */
export async function whyImpossible({ board }: Task, options: RunOptions): Promise<string | undefined> {
  const task: Task = { board, question: "possible" };
  const mark = await run("solve", "markAnswer", [task, { given: "no" }], options).catch(() => undefined);
  return mark?.outcome === "right" ? (await run("solve", "keyTo", [task], options)).why[0] : undefined;
}

export function clockText(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
