// What the API's calls share: their options, and the reading of their text.
import { type Calls, type Host, type Metric, type Reading, type ReadOptions, refusal, withCore } from "../instance.js";

export type TextOptions = ReadOptions;
export type WorkOptions = Pick<Host, "memory" | "timeLimit" | "onProgress">;

export interface MetricOptions {
  /** What counts as one move: `steps` unless set, and `pieces` for blocks. */
  metric?: Metric;
}

export interface CountOptions extends Pick<Host, "timeLimit"> {
  /** Gives every digit, rather than the remainder modulo 1,000,000,007. */
  exact?: boolean;
}

const OPTION_TYPES: Record<string, string> = {
  goal: "string",
  format: "string",
  empty: "string",
  metric: "string",
  rows: "number",
  cols: "number",
  gap: "number",
  pick: "number",
  moves: "string",
  memory: "number",
  onProgress: "function",
};

/** Plain JavaScript has no compiler to catch an argument of the wrong type. */
export function checkArguments(text: string, options: object = {}): void {
  if (typeof text !== "string") throw refusal("input", "The board must be given as text.");
  if (typeof options !== "object" || options === null || Array.isArray(options)) {
    throw refusal("input", 'The options must be given as an object, such as { goal: "snail" }.');
  }
  for (const [name, value] of Object.entries(options)) {
    if (Object.hasOwn(OPTION_TYPES, name) && value != null && typeof value !== OPTION_TYPES[name]) {
      throw refusal("input", `The option \`${name}\` must be a ${OPTION_TYPES[name]}.`);
    }
  }
  withCore((core) => core.checkLength(text.length));
}

export function read(text: string, options: TextOptions = {}): Reading {
  checkArguments(text, options);
  return withCore((core) => core.read(text, options));
}

/** Runs long work under the caller's limits. If `onProgress` throws, the work stops and that error is thrown. */
export function withHost<T>({ memory, timeLimit, onProgress }: WorkOptions, use: (core: Calls, host: Host) => T): T {
  if (timeLimit != null && !(typeof timeLimit === "number" && timeLimit >= 0)) {
    throw refusal("input", "The option `timeLimit` must be a number of milliseconds, 0 or more.");
  }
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

export function wholeNumber(option: string, given: number | undefined): number | undefined {
  if (given == null || given === given >>> 0) return given ?? undefined;
  throw refusal("input", `The option \`${option}\` must be a whole number, 0 or more.`);
}

export interface SeedOptions {
  /** Any safe integer. The same seed gives the same result on every machine; without one, each call differs. */
  seed?: number;
}

export function seedOf({ seed = Math.floor(Math.random() * Number.MAX_SAFE_INTEGER) }: SeedOptions): number {
  if (Number.isSafeInteger(seed)) return seed;
  throw refusal("input", `The seed must be a whole number below 2⁵³ in size, but it is ${String(seed)}.`);
}
