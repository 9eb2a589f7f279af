import type { Format } from "../../engine/instance.js";

export interface Contest {
  title: string;
  host: string;
  /** What its answer says. */
  meaning: string;
}

export const CONTESTS: Partial<Record<Format, Contest>> = {
  "thorough-testing": {
    title: "ThoroughTesting",
    host: "TopCoder",
    meaning: "The number of shortest thorough tests, modulo 1,000,000,007.",
  },
  xenia: {
    title: "Xenia and Dominoes",
    host: "Codeforces 342D",
    meaning: "The number of tilings in which a domino can move, modulo 1,000,000,007.",
  },
  "glued-grid": {
    title: "Glued Grid",
    host: "NWERC 2024 G",
    meaning: "Whether slides can put the tiles in order, with the empty cell last.",
  },
};
