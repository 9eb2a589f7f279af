import type { Format } from "../../engine/instance.js";
import type { PlainId } from "../../engine/words.js";

export interface Contest {
  title: PlainId;
  host: PlainId;
  /** What its answer is. */
  meaning: PlainId;
}

export const CONTESTS = {
  "thorough-testing": { title: "input-tests-title", host: "input-tests-host", meaning: "input-tests-meaning" },
  xenia: { title: "input-xenia-title", host: "input-xenia-host", meaning: "input-xenia-meaning" },
  "glued-grid": { title: "input-glued-title", host: "input-glued-host", meaning: "input-glued-meaning" },
} satisfies Partial<Record<Format, Contest>>;

export type ContestId = keyof typeof CONTESTS;

export const isContest = (format: Format): format is ContestId => format in CONTESTS;
