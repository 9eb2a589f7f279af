import type { Lesson } from "./lesson.js";

const GOAL = "1 2/3 .";

export const twoByTwo: Lesson = {
  id: "two-by-two",
  title: "All of the 2×2",
  teaser: "A puzzle so small that you can see every position at once.",
  minutes: 6,
  mode: "tiles",
  cover: 0,
  steps: [
    {
      title: "Start small",
      text: "When a problem is too big, shrink it. Tip these three tiles out and put them back any way you like: each way is an **arrangement**.",
      board: GOAL,
      tools: ["swap"],
      prompt: "How many arrangements are there?",
      task: {
        kind: "number",
        right: 24,
        slips: {
          6: "That is with the empty cell in one corner. It could be in any of the four.",
          12: "Count every way to put the tiles in by hand, not only those you could slide to.",
          64: "Two tiles cannot share a cell. Once tile 1 is in, how many cells are left for tile 2?",
        },
      },
      hints: ["Tile 1 has four cells to choose from. How many are left for tile 2?", "Work out 4 × 3 × 2."],
      moral: "4 × 3 × 2 = 24. How many of them can you get to by sliding?",
    },
    {
      title: "Go everywhere",
      text: "An arrangement that you can slide to is a **position** of the puzzle.",
      board: GOAL,
      tools: ["slide"],
      prompt: "Keep sliding until you have seen every position.",
      task: { kind: "visit" },
      hints: [
        "There are always two moves, and one of them takes your last move back.",
        "Send the empty cell round and round in one direction.",
      ],
      moral: "One more slide and you would be going round again. You saw 12 of the 24. Where are the others?",
    },
    {
      title: "Two rings",
      text: "On the map each arrangement is a dot, and each slide is a line. This board has 1 and 2 swapped, like 14 and 15 before.",
      board: "2 1/3 .",
      tools: ["slide"],
      shows: ["map"],
      prompt: "Make 6 slides, and follow yourself on the map. Where is the goal?",
      task: { kind: "play", moves: 6 },
      hints: ["Your dot moves along a line with every slide."],
      moral:
        "The 24 arrangements make two rings of 12, and the goal is on the other ring. No line joins them, so no detour can help. That is a proof!",
    },
    {
      title: "What never changes?",
      text: "The 15-puzzle's map is far too big to draw. We need a way to tell the two rings apart without a map.",
      board: GOAL,
      tools: ["slide"],
      prompt: "Slide, and test each idea. Which stays true?",
      task: {
        kind: "choose",
        right: "Clockwise from tile 1, the tiles read 1, 2, 3",
        place: 1,
        slips: {
          "Row by row, the tiles read 1, 2, 3": "Slide 2 down from the start. Now the rows read 1, 3, 2.",
          "Tile 1 is always next to tile 2": "Slide 2 down from the start. Now they are in opposite corners.",
        },
      },
      hints: ["One position where an idea fails is enough to rule it out.", "Can a tile ever overtake another?"],
      moral:
        "No tile can overtake another. Something that no move changes is an **invariant**. If a board and its goal differ in one, the puzzle is impossible.",
    },
    {
      title: "Jump across",
      text: "Clockwise, this board reads 1, 3, 2. So it is on the wrong ring, and only cheating will help.",
      board: ". 3/1 2",
      tools: ["swap", "slide"],
      shows: ["goal", "map"],
      prompt: "Reach the goal with exactly one swap, and as many slides as you like.",
      task: { kind: "solve", swaps: 1 },
      hints: ["Swap any two tiles, then read clockwise again.", "After the swap, pick Slide and go round the ring."],
      moral: "Slides keep you on your ring. One swap of two tiles takes you to the other.",
    },
  ],
  learned: [
    "The 2×2 has 24 arrangements, in two rings of 12 that no slide joins.",
    "An invariant is something no move changes. If board and goal differ in one, the puzzle is impossible.",
  ],
  exitQuestion: "How can you tell whether a 2×2 can be solved, without sliding?",
};
