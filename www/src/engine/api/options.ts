// What the API's calls share: their options, and the reading of their text.
import { type Calls, type Host, type Metric, type Reading, type ReadOptions, refusal, withCore } from "../instance.js";
import type { Overlay } from "../link.js";
import { OPTIONS } from "./known.js";
import { checkFields, isRecord } from "./rules.js";

export type TextOptions = ReadOptions;
export type WorkOptions = Pick<Host, "memory" | "timeLimit" | "onProgress">;

export interface MetricOptions {
  /** What counts as one move. Unless set, what a link says; or else `steps`, and `pieces` for blocks. */
  metric?: Metric;
}

export interface CountOptions extends Pick<Host, "timeLimit"> {
  /** Gives every digit, rather than the remainder modulo 1,000,000,007. */
  exact?: boolean;
}

/** A link's own `show`, `picture` and `numbers` count, unless they are given here. */
export interface FigureOptions extends TextOptions {
  /** The overlay. Without one, the figure gives no verdict away. */
  show?: Overlay;
  of?: "board" | "goal";
  /** Black and white, for paper. */
  monochrome?: boolean;
  picture?: "balloon" | "cat" | "rocket" | "none";
  /** Shows the tiles' labels on top of a picture. */
  numbers?: boolean;
}

export function checkText(text: string, what: "board" | "link" | "cycles" | "assignment" | "name"): void {
  if (typeof text !== "string") throw refusal("input", "text-wanted", { what });
  withCore((core) => core.checkLength(text.length));
}

/** An option that only another call knows is let be, so that one object can serve several calls. */
export function checkOptions(options: object): void {
  if (!isRecord(options)) throw refusal("input", "options-not-an-object");
  checkFields(options, OPTIONS, "option");
}

export function checkArguments(text: string, options: object = {}): void {
  checkText(text, "board");
  checkOptions(options);
}

/** The reading's `metric` is the one to count in: the caller's, or else the text's own. */
export function read(text: string, options: TextOptions & MetricOptions = {}): Reading {
  checkArguments(text, options);
  const reading = withCore((core) => core.read(text, options));
  return { ...reading, metric: options.metric ?? reading.metric };
}

/** Runs long work under the caller's limits. If `onProgress` throws, the work stops and that error is thrown. */
export function withHost<T>({ memory, timeLimit, onProgress }: WorkOptions, use: (core: Calls, host: Host) => T): T {
  const thrown: unknown[] = [];
  const listener: Host["onProgress"] = (progress) => {
    try {
      onProgress?.(progress);
    } catch (error) {
      thrown.push(error);
      throw error;
    }
  };
  try {
    const result = withCore((core) => use(core, { memory, timeLimit, onProgress: onProgress && listener }));
    if (thrown.length === 0) return result;
  } catch (failure) {
    thrown.push(failure);
  }
  throw thrown[0];
}

export interface SeedOptions {
  /** Any safe integer. The same seed gives the same result on every machine; without one, each call differs. */
  seed?: number;
}

export const seedOf = ({ seed }: SeedOptions): number => seed ?? Math.floor(Math.random() * Number.MAX_SAFE_INTEGER);
