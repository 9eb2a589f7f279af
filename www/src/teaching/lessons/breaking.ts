import type { Lesson } from "./lesson.js";

const PLA = "R A T E/Y O U R/M I N D/P L A .";
const PAL = "R A T E/Y O U R/M I N D/P A L .";

export const breaking: Lesson = {
  id: "breaking-the-rule",
  title: "Breaking the rule",
  teaser: "Twins, or a second empty cell, and the impossible becomes possible.",
  minutes: 8,
  mode: "tiles",
  cover: 0,
  steps: [
    {
      title: "RATE YOUR MIND PAL",
      text: "This old puzzle looks just like 14–15: the last two tiles are swapped, and the empty cell is at home. Yet it can be solved by sliding.",
      board: PLA,
      goal: PAL,
      tools: ["swap"],
      shows: ["misplaced", "goal"],
      prompt: "Find out how. Reach the goal with exactly 2 swaps.",
      task: { kind: "solve", swaps: 2 },
      hints: ["Is there a swap that nobody would notice?", "Swap L with the A beside it. Then swap the two Rs."],
      moral:
        "Tiles with the same label are **twins**. Thanks to them, this board is one swap from the goal and also two.",
    },
    {
      title: "Where does the proof break?",
      text: "A proof cannot be wrong about a puzzle it covers. So one of its lines must need all tiles to differ.",
      board: PLA,
      goal: PAL,
      tools: [],
      shows: ["checkerboard"],
      prompt: "Which line fails when there are twins?",
      task: {
        kind: "choose",
        right: "One swap sorts it, so every way to sort it is odd",
        place: 2,
        slips: {
          "A round trip takes an even number of slides": "That is about the floor. The labels do not come into it.",
          "Each slide is a swap": "It still is: the empty cell and a tile change places.",
        },
      },
      hints: ["Think of what you have just done in two swaps."],
      moral:
        "Swapping twins flips the parity unseen. With one pair of twins, an open board of 2×3 or more can reach every arrangement.",
    },
    {
      title: "POOLS into LOOPS",
      text: "P and L must change places. That is odd, so something else must change places as well.",
      board: "P O O/L S .",
      goal: "L O O/P S .",
      tools: ["slide"],
      shows: ["misplaced", "goal"],
      prompt: "Solve it by sliding. This is a hard one: it takes at least 20 slides.",
      task: { kind: "solve" },
      hints: [
        "If each O goes back to its own cell, you cannot win.",
        "Go round the small squares to change the order, and round the whole board to carry tiles about.",
      ],
      route: "R2DLULDR2ULDLUR2DL2U",
      moral: "The two Os changed places on the way. That made two swaps, and even boards can be solved.",
    },
    {
      title: "A second empty cell",
      text: "No twins now, and 2 and 3 are swapped. But there are two empty cells. Where a tile could go either way, drag it.",
      board: "1 3 2/4 . .",
      tools: ["slide"],
      shows: ["misplaced", "goal"],
      prompt: "Solve it by sliding.",
      task: { kind: "solve" },
      hints: [
        "In the right-hand square there are only two tiles. Can they go round each other?",
        "Slide 3 down, 2 left, 3 right, 3 up.",
      ],
      route: "(2,2)DL (2,3)R (1,3)U",
      moral: "One swap, done by slides alone. With a single empty cell that could never happen.",
    },
    {
      title: "The same trick twice",
      text: "Here is the 14–15 puzzle with tile 13 taken out. It can be solved.",
      board: "1 2 3 4/5 6 7 8/9 10 11 12/15 14 . .",
      tools: ["slide"],
      shows: ["checkerboard"],
      prompt: "Why does the proof fail this time?",
      task: {
        kind: "choose",
        right: "The two empty cells are twins",
        place: 0,
        slips: {
          "With fewer tiles, there is more room":
            "Room alone is no help: a 100×100 with one empty cell obeys the rule.",
          "An empty cell can now stay on its colour": "Each slide still moves one empty cell to the other colour.",
        },
      },
      hints: ["When the board is solved, can you tell which empty cell is which?"],
      moral:
        "They can change places unseen, and then neither has made a round trip. Always check what a proof assumes.",
    },
  ],
  learned: [
    "The parity rule needs all tiles to differ, and exactly one empty cell.",
    "Swapping twins flips the parity unseen, and two empty cells are twins too.",
  ],
  exitQuestion: "Why do twins break the parity rule?",
};
