// The package's API. After `await init()` every call is synchronous.
import { first, languages } from "./catalogue/package.js";
import { adopt, compile, once, refusal } from "./instance.js";
import * as bindings from "./wasm/slidelab.js";
import { bestLanguage, ENGLISH, learn } from "./words.js";

export * from "./api/algebra.js";
export * from "./api/assignment.js";
export * from "./api/blocks.js";
export * from "./api/csv.js";
export * from "./api/dominoes.js";
export * from "./api/explore.js";
export * from "./api/notation.js";
export type { CountOptions, MetricOptions, SeedOptions, TextOptions, WorkOptions } from "./api/options.js";
export * from "./api/reach.js";
export * from "./api/review.js";
export * from "./api/solve.js";
export * from "./api/text.js";
export * from "./api/textbook.js";
export * from "./api/tours.js";
export type { DoubtChoice, Metric, Progress, Refusal, Refused } from "./instance.js";
export { type Argument, type Arguments, type MessageId, numeral, type PlainId, say } from "./words.js";

learn({ language: ENGLISH, source: first });

const load = once(async () => adopt(bindings, await compile(new URL("./wasm/slidelab_bg.wasm", import.meta.url))));

async function speak(wanted: string): Promise<void> {
  const known = Object.keys(languages);
  const language = bestLanguage([wanted], known);
  if (!language) throw refusal("input", "language-unknown", { language: wanted, known });
  learn({ language, source: (await languages[language]?.package?.())?.default ?? first });
}

/** Loads the WebAssembly. */
export async function init({ language }: { language?: string } = {}): Promise<void> {
  if (language !== undefined) await speak(language);
  await load();
}
