import type { Lesson } from "./lesson.js";

const SQUARE = "1 2/3 .";
const LONE_TILE = "1 . ./. . .";

export const thoroughTests: Lesson = {
  id: "thorough-tests",
  title: "Thorough tests",
  teaser: "Try every move from every position, and never the same one twice.",
  minutes: 10,
  mode: "tiles",
  cover: 4,
  steps: [
    {
      title: "Test every move",
      text: "You test puzzles in a factory. A **thorough test** makes every possible move from every position. The 2×2 has 12 positions, in a ring.",
      board: SQUARE,
      tools: ["slide"],
      shows: ["map"],
      prompt: "How many moves must a thorough test make, at the least?",
      task: {
        kind: "number",
        right: 24,
        slips: {
          12: "That visits each position, but tries only one of its moves. Sliding back is a move as well.",
          48: "Only the 12 positions that you can reach count.",
        },
      },
      hints: ["How many tiles can slide in each position?"],
      moral: "12 positions with 2 moves each: every line of the map, once in each direction.",
    },
    {
      title: "Walk one",
      text: "A **shortest** test never repeats a move. Sliding a tile back is a different move, so that is allowed.",
      board: SQUARE,
      tools: ["slide"],
      shows: ["litMap"],
      prompt: "Make all 24 moves, each just once.",
      task: { kind: "tour" },
      hints: [
        "Keep going the same way until you are back at the start.",
        "12 slides one way round, then 12 the other.",
      ],
      moral: "You ended where you began. A shortest test always does, since each position has as many ways in as out.",
    },
    {
      title: "Turn back early",
      text: "There are other shortest tests. You need not finish a lap before you turn.",
      board: SQUARE,
      tools: ["slide"],
      shows: ["litMap"],
      prompt: "Make 3 slides one way, turn back, and still finish in 24.",
      task: { kind: "tour", turnsAfter: 3 },
      hints: [
        "After the turn, turning again too soon leaves a gap that you cannot get to.",
        "3 one way, 12 back, then 9 the first way.",
      ],
      moral: "After your first turn you had no real choice: a whole lap back, and then the rest.",
    },
    {
      title: "Count them",
      text: "So a shortest test is fixed by two choices: which way you set off, and after how many slides you first turn.",
      board: SQUARE,
      tools: ["slide"],
      shows: ["map"],
      prompt: "How many shortest tests does the 2×2 have?",
      task: {
        kind: "number",
        right: 24,
        slips: {
          12: "That is for one direction. You could set off the other way.",
          22: "You can also turn after a whole lap.",
        },
      },
      hints: ["You can turn after 1, 2, … or 12 slides."],
      moral: "2 directions × 12 places to turn = 24 tests. On a ring, and seldom elsewhere, that equals their length.",
    },
    {
      title: "Do not get stuck",
      text: "With a single tile, a position is simply the tile's cell. There are 14 moves to try, and it is easy to get stuck. Arrows show the moves that are left from here.",
      board: LONE_TILE,
      tools: ["slide"],
      shows: ["unusedExits", "litMap"],
      prompt: "Drag the tile through all 14 moves, each just once.",
      task: { kind: "tour" },
      hints: [
        "When you first enter a cell, note the way back. Leave by that way last.",
        "Right, right, down, left, left, up. Down, right, up, down, right, up, left, left.",
      ],
      moral:
        "The arrows now show your **last exit** from each cell. In every shortest test they form a tree that leads back to the start. And saving any such tree for last keeps you from getting stuck.",
      thenShows: ["lastExits"],
    },
    {
      title: "Count without walking",
      text: "So choose a tree of last exits: this board has 15. Then choose an order for the other exits: 2 ways at the start, 2 at each of the two middle cells, and 1 elsewhere.",
      board: LONE_TILE,
      tools: ["slide"],
      prompt: "How many shortest tests does this board have?",
      task: {
        kind: "number",
        right: 120,
        slips: {
          60: "There are two middle cells, and the start has its own choice.",
          21: "Each choice goes with every other, so multiply.",
        },
      },
      hints: ["Work out 15 × 2 × 2 × 2."],
      moral:
        "That is the BEST theorem, and it is how the laboratory counts. A test of the 8-puzzle is 483,840 moves long, and the number of them has 90,281 digits.",
    },
  ],
  learned: [
    "A shortest thorough test uses each line of the map once in each direction. The 2×2 has 24 such tests.",
    "Their number is the trees of last exits, times the orders of all the other exits.",
  ],
  exitQuestion: "Why does the 2×2 have 24 shortest tests?",
};
