import type { Lesson } from "./lesson.js";

const SWAPPED = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 .";

export const challenge: Lesson = {
  id: "challenge",
  title: "The 14–15 challenge",
  teaser: "Two tiles are the wrong way round. How hard can it be?",
  minutes: 6,
  mode: "tiles",
  cover: 1,
  steps: [
    {
      title: "Warm up",
      text: "A tile next to the **empty cell** can slide into it. That is the only move there is. Tiles are orange until they are in place.",
      board: "1 2 3 4/5 . 6 8/9 10 7 11/13 14 15 12",
      tools: ["slide"],
      shows: ["misplaced", "goal"],
      prompt: "Slide the tiles into order.",
      task: { kind: "solve" },
      hints: ["Click a tile next to the empty cell, or use the arrow keys.", "Slide 6, then 7, then 11, then 12."],
      route: "LULU",
      moral: "Four tiles were out of place, and that was easy. The next board has only two.",
    },
    {
      title: "A prize nobody won",
      text: "In 1880 this puzzle was a craze. Cash prizes were offered for solving this board, where only **14 and 15** have changed places.",
      board: SWAPPED,
      tools: ["slide"],
      shows: ["misplaced", "goal"],
      prompt: "Have a real try: at least 20 slides.",
      task: { kind: "play", moves: 20 },
      hints: ["Any slides count. Try to get 14 past 15."],
      moral: "No luck? Nobody had any in 1880 either. Let us see what goes wrong.",
    },
    {
      title: "The trouble moves",
      text: "Perhaps 14 and 15 simply cannot pass each other? They can, if other tiles may end up anywhere.",
      board: SWAPPED,
      tools: ["slide"],
      shows: ["misplaced"],
      prompt: "Make the bottom row read 13, 14, 15, empty. Never mind the rest.",
      task: { kind: "match", cells: [12, 13, 14, 15] },
      hints: [
        "You need only the two bottom rows. Leave 13 where it is.",
        "Slide 14 up into the row above, and move 15 out of its way.",
      ],
      route: "RDRUL2DR2ULDLU",
      moral:
        "14 and 15 are right, but look higher up: now other tiles are wrong. You can move the trouble around, but it never seems to go away.",
    },
    {
      title: "Would a longer try help?",
      text: "Suppose a computer tries a million routes, each a million slides long, and none of them works.",
      board: SWAPPED,
      tools: ["slide"],
      shows: ["misplaced"],
      prompt: "What has it shown?",
      task: {
        kind: "choose",
        right: "Only that those routes fail",
        place: 2,
        slips: {
          "The puzzle is impossible":
            "Not yet. There are 20,922,789,888,000 arrangements, and it has seen only a small share of them.",
          "The solution must be longer still":
            "That assumes there is one. Everyone in 1880 hoped that a longer detour would help.",
        },
      },
      hints: ["Could there be a route that it did not try?"],
      moral: "Trying can show that something is possible. To show that it is **impossible**, we need a reason.",
    },
    {
      title: "Cheat, and watch",
      text: "A **swap** is cheating: you lift two tiles out and put each in the other's place. The laboratory can tell at once whether a board can be solved. Soon you will be able to as well.",
      board: SWAPPED,
      tools: ["swap"],
      shows: ["verdict"],
      prompt: "Make 4 swaps of any tiles you like. Watch the verdict after each.",
      task: { kind: "play", moves: 4 },
      hints: ["Click one tile, then another.", "Try two tiles far apart, then two neighbours. Does it matter?"],
      moral: "Every swap of two tiles flips the verdict, whichever two you pick.",
    },
    {
      title: "Make a guess",
      text: "This board was made from the goal by swapping three pairs: 1 with 2, 7 with 8, and 14 with 15.",
      board: "2 1 3 4/5 6 8 7/9 10 11 12/13 15 14 .",
      tools: [],
      shows: ["misplaced"],
      prompt: "Can it be solved by sliding?",
      task: {
        kind: "choose",
        right: "No",
        place: 1,
        slips: { Yes: "The goal itself is solvable. Flip that verdict once for each swap." },
      },
      hints: ["One swap: impossible. Two swaps: solvable. And three?"],
      moral: "Odd numbers of swaps seem to be the bad ones. So far that is a guess. The next lessons prove it.",
    },
  ],
  learned: [
    "Failing many times does not prove that a puzzle is impossible.",
    "A guess to be proved: an odd number of swaps from the goal cannot be undone by sliding.",
  ],
  exitQuestion: "Why is failing a million times not a proof?",
};
