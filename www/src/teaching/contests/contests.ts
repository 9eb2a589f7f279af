// The three contest problems, each with boards to try its method on.

import type { Mode } from "../../engine/instance.js";
import type { PlainId } from "../../engine/words.js";
import type { ContestId } from "../../exchange/in/contests.js";

type Sample = { title: PlainId; board: string };

export interface ContestProblem {
  /** Its format's name, which is also its name in a link. */
  id: ContestId;
  mode: Mode;
  question: PlainId;
  /** The first is pictured in the gallery. Those with numbers are the contest's own. */
  samples: [Sample, ...Sample[]];
}

export const PROBLEMS: ContestProblem[] = [
  {
    id: "glued-grid",
    mode: "tiles",
    question: "contest-glued-question",
    samples: [
      { title: "exhibit-two-rooms-title", board: "2 1 3 #4 6 5 7/8 9 10 11 12 13 14/15 16 17 #18 19 20 ." },
      { title: "contest-glued-one-room", board: "#1 3 4 2/5 6 7 8/9 10 11 ." },
      { title: "exhibit-ring-title", board: "2 3 1/4 #5 6/7 8 ." },
      { title: "contest-glued-shut-in", board: "3 #2 1 4/#5 6 7 8/9 10 11 ." },
    ],
  },
  {
    id: "thorough-testing",
    mode: "tiles",
    question: "contest-tests-question",
    samples: [
      { title: "contest-tests-one-tile", board: "1 . ./. . ." },
      { title: "contest-tests-example-2", board: "0 1/2 ." },
      { title: "contest-tests-example-3", board: "0 . 2/# 1 #" },
      { title: "contest-tests-example-6", board: "0 . . ./. . 1 ./. . . ./. . . ." },
    ],
  },
  {
    id: "xenia",
    mode: "dominoes",
    question: "contest-xenia-question",
    samples: [
      { title: "contest-xenia-seven-columns", board: "......./...O.../......." },
      { title: "contest-xenia-sample-1", board: "....X/.O.../...X." },
      { title: "contest-xenia-sample-2", board: "...../.O.../....." },
      { title: "contest-xenia-sample-3", board: ".../.../..O" },
      { title: "contest-xenia-two-ways", board: "...../...../..O.." },
    ],
  },
];
