// The package's API. After `await init()` every call is synchronous.
import { load } from "./instance.js";

export * from "./api/dominoes.js";
export * from "./api/explore.js";
export * from "./api/notation.js";
export type { SeedOptions, TextOptions, WorkOptions } from "./api/options.js";
export * from "./api/reach.js";
export * from "./api/solve.js";
export * from "./api/text.js";
export type { CountOptions } from "./api/time.js";
export type { Progress, Refusal } from "./instance.js";

/** Loads the WebAssembly. */
export async function init(): Promise<void> {
  await load();
}
