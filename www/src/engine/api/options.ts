// What the API's calls share: their options, and the reading of their text.
import { type Host, type Reading, type ReadOptions, refusal, withCore } from "../instance.js";

export type TextOptions = ReadOptions;
export type WorkOptions = Pick<Host, "memory" | "onProgress">;

export function checkText(text: string): void {
  if (typeof text !== "string") throw refusal("input", "The board must be given as text.");
}

export function read(text: string, options: TextOptions = {}): Reading {
  checkText(text);
  return withCore((core) => core.read(text, options));
}
