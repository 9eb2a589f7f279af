// The three contest problems, each with boards to try its method on.
import type { Mode } from "../../engine/instance.js";

type Sample = { title: string; board: string };

export interface ContestProblem {
  /** Its format's name, which is also its name in a link. */
  id: "glued-grid" | "thorough-testing" | "xenia";
  mode: Mode;
  question: string;
  /** The first is pictured in the gallery. Those with numbers are the contest's own. */
  samples: [Sample, ...Sample[]];
}

export const PROBLEMS: ContestProblem[] = [
  {
    id: "glued-grid",
    mode: "tiles",
    question: "Some tiles are glued in their places. Can the others still be put in order?",
    samples: [
      { title: "Two odd rooms", board: "2 1 3 #4 6 5 7/8 9 10 11 12 13 14/15 16 17 #18 19 20 ." },
      { title: "One room", board: "#1 3 4 2/5 6 7 8/9 10 11 ." },
      { title: "A ring", board: "2 3 1/4 #5 6/7 8 ." },
      { title: "Shut in", board: "3 #2 1 4/#5 6 7 8/9 10 11 ." },
    ],
  },
  {
    id: "thorough-testing",
    mode: "tiles",
    question: "How many shortest ways are there to try every move from every position?",
    samples: [
      { title: "One tile", board: "1 . ./. . ." },
      { title: "Example 2", board: "0 1/2 ." },
      { title: "Example 3", board: "0 . 2/# 1 #" },
      { title: "Example 6", board: "0 . . ./. . 1 ./. . . ./. . . ." },
    ],
  },
  {
    id: "xenia",
    mode: "dominoes",
    question: "In how many ways can dominoes cover the board so that one can slide into the hole?",
    samples: [
      { title: "Seven columns", board: "......./...O.../......." },
      { title: "Sample 1", board: "....X/.O.../...X." },
      { title: "Sample 2", board: "...../.O.../....." },
      { title: "Sample 3", board: ".../.../..O" },
      { title: "Two ways at once", board: "...../...../..O.." },
    ],
  },
];
