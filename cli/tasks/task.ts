// What the tasks share.
import type { Analysis, WorkOptions } from "slidelab";
import type { Options } from "../options.js";

/** An answer in its two forms. Only one is wanted, and either can be long. */
export interface Report {
  data(): object;
  /** The first is the headline. */
  lines(): string[];
  solvable?: boolean;
}

export type Task = (text: string, options: Options & WorkOptions) => Report;

export const grouped = (number: number | bigint): string => number.toLocaleString("en-US");

export const counted = (count: number, noun: string): string => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** How the text was read, so that a misreading is never silent. */
export function notesOn({ assumptions, warnings }: Analysis): string[] {
  return [...assumptions.map((text) => `note: ${text}`), ...warnings.map((text) => `warning: ${text}`)];
}
