import type { Lesson } from "./lesson.js";

const CUT = "X.../..../..../...X";

export const chessboard: Lesson = {
  id: "chessboard",
  title: "The mutilated chessboard",
  teaser: "Cut off two corners, and dominoes no longer fit. Why?",
  minutes: 8,
  mode: "dominoes",
  cover: 3,
  steps: [
    {
      title: "Cover the board",
      text: "A domino covers two cells that are side by side. This board has lost its two top corners.",
      board: "X..X/..../..../....",
      tools: ["lay"],
      prompt: "Cover all 14 cells.",
      task: { kind: "cover" },
      hints: ["Drag from one free cell to the next. Click a domino to take it away.", "Lay them all flat."],
      moral: "Seven dominoes, with no trouble. Now we cut off two other corners.",
    },
    {
      title: "Opposite corners",
      text: "There are 14 cells again, so seven dominoes ought to do it.",
      board: CUT,
      tools: ["lay"],
      prompt: "Get as far as you can: lay at least 6.",
      task: { kind: "cover", leaving: 2 },
      hints: ["Start at the edges, and leave no cell on its own for as long as you can."],
      moral: "Two cells are left, and they are not side by side. Look at their colours.",
      thenShows: ["checkerboard"],
    },
    {
      title: "Count the colours",
      text: "Wherever you lay a domino, it covers one dark cell and one light cell. This board has 8 dark cells.",
      board: CUT,
      tools: ["lay"],
      shows: ["checkerboard"],
      prompt: "How many light cells does it have?",
      task: {
        kind: "number",
        right: 6,
        slips: {
          7: "It did not lose one of each. What colour were the two corners?",
          8: "That was before the corners were cut off.",
        },
      },
      hints: ["Opposite corners have the same colour."],
      moral:
        "Six dominoes use up every light cell. The two that are left are always dark, and dark cells are never neighbours.",
    },
    {
      title: "The proof",
      text: "A full chessboard has 12,988,816 coverings. Without two opposite corners it has none, and you need not try any.",
      board: "X......./......../......../......../......../......../......../.......X",
      tools: ["lay"],
      shows: ["checkerboard"],
      prompt: "Build the proof. Pick its lines in order, and leave out the false ones.",
      task: {
        kind: "prove",
        lines: [
          "Suppose dominoes cover it. Each covers one dark cell and one light cell.",
          "So together they cover as many dark cells as light ones.",
          "But the board has 32 dark cells and 30 light ones. No such covering exists.",
        ],
        slips: {
          "The board has an odd number of cells.": "It has 62, which is even. Counting cells is not enough.",
          "No domino fits next to a cut corner.": "Plenty do. Lay one and see.",
        },
      },
      hints: ["Begin by supposing that it can be done, and end with something that cannot be true."],
      moral: "Dark minus light is an **invariant**: laying a domino never changes it, and it would have to end at 0.",
    },
    {
      title: "Cut a better cell",
      text: "This board has lost one light corner.",
      board: "X...../....../....../....../....../......",
      tools: ["wall"],
      shows: ["checkerboard", "verdict"],
      prompt: "Wall off exactly one more cell, so that the rest can be covered.",
      task: { kind: "mend", cells: 1 },
      hints: ["Which colour is there too much of?"],
      moral:
        "Any dark cell will do. A chessboard that loses one cell of each colour can always be covered: that is Gomory's theorem.",
    },
    {
      title: "Trap: trusting the colours",
      text: "This board has 5 dark cells and 5 light ones.",
      board: "X.XX.X/....../X.XX.X",
      tools: ["lay"],
      shows: ["checkerboard"],
      prompt: "Can it be covered?",
      task: {
        kind: "choose",
        right: "No: some cells need the same partner",
        place: 1,
        slips: {
          "Yes: the colours balance": "They must balance, but is that enough? Try to cover the left end.",
          "No: it has an odd number of cells": "It has 10.",
        },
      },
      hints: ["Which cell can the top left one share a domino with? And the one below that?"],
      moral:
        "Unequal colours prove “impossible”. Equal colours prove nothing. What counts is that every set of dark cells has enough light neighbours: that is Hall's theorem.",
      thenShows: ["obstacle"],
    },
  ],
  learned: [
    "A domino covers one cell of each colour, so a board with unequal colours cannot be covered.",
    "Equal colours are not enough: cells can also have too few neighbours between them.",
  ],
  exitQuestion: "Why can dominoes not cover the mutilated chessboard?",
};
