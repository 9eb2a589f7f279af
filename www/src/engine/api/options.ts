// What the API's calls share: their options, and the reading of their text.
import { type Host, type Reading, type ReadOptions, refusal, withCore } from "../instance.js";

export type TextOptions = ReadOptions;
export type WorkOptions = Pick<Host, "memory" | "onProgress">;

export function checkText(text: string): void {
  if (typeof text !== "string") throw refusal("input", "The board must be given as text.");
  withCore((core) => core.checkLength(text.length));
}

export function read(text: string, options: TextOptions = {}): Reading {
  checkText(text);
  return withCore((core) => core.read(text, options));
}

export interface SeedOptions {
  /** Any safe integer. The same seed gives the same result on every machine; without one, each call differs. */
  seed?: number;
}

export function seedOf({ seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER) }: SeedOptions): number {
  if (Number.isSafeInteger(seed)) return seed;
  throw refusal("input", `The seed must be a whole number below 2⁵³ in size, but it is ${String(seed)}.`);
}
