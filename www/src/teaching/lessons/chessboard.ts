import type { Lesson, Picture } from "./lesson.js";

const CUT = "X.../..../..../...X";

const dominoAt = (cell: number) => ({ cells: [cell, cell + 1], tone: "info" as const, isOneShape: true });

/** Flat dominoes on all of the cut chessboard but its two dark corners. */
const DOMINOES = [1, 3, 5, ...Array.from({ length: 24 }, (_, index) => 8 + 2 * index), 57, 59, 61].map(dominoAt);

const PROOF_PICTURES: Picture[] = [
  { marks: { outlines: [dominoAt(26)] }, caption: "lesson-chessboard-proof-picture-1" },
  { marks: { outlines: DOMINOES }, caption: "lesson-chessboard-proof-picture-2" },
  {
    marks: { outlines: DOMINOES, dots: [{ cells: [7, 56], tone: "bad" }] },
    caption: "lesson-chessboard-proof-picture-3",
  },
];

export const chessboard: Lesson = {
  id: "chessboard",
  title: "exhibit-mutilated-title",
  teaser: "lesson-chessboard-teaser",
  minutes: 8,
  mode: "dominoes",
  cover: 3,
  steps: [
    {
      title: "lesson-chessboard-cover-title",
      text: "lesson-chessboard-cover-text",
      board: "X..X/..../..../....",
      tools: ["lay"],
      prompt: "lesson-chessboard-cover-prompt",
      task: { question: "cover" },
      hints: ["lesson-chessboard-cover-hint-1", "lesson-chessboard-cover-hint-2"],
      moral: "lesson-chessboard-cover-moral",
    },
    {
      title: "lesson-chessboard-corners-title",
      text: "lesson-chessboard-corners-text",
      board: CUT,
      tools: ["lay"],
      prompt: "lesson-chessboard-corners-prompt",
      task: { question: "cover", count: 2 },
      hints: ["lesson-chessboard-corners-hint-1"],
      moral: "lesson-chessboard-corners-moral",
      thenShows: ["checkerboard"],
    },
    {
      title: "lesson-chessboard-count-title",
      text: "lesson-chessboard-count-text",
      board: CUT,
      tools: ["lay"],
      shows: ["checkerboard"],
      prompt: "lesson-chessboard-count-prompt",
      task: {
        question: "number",
        right: 6,
        slips: [
          [7, "lesson-chessboard-count-reply-7"],
          [8, "lesson-chessboard-count-reply-8"],
        ],
      },
      hints: ["lesson-chessboard-count-hint-1"],
      moral: "lesson-chessboard-count-moral",
    },
    {
      title: "lesson-proof-title",
      text: "lesson-chessboard-proof-text",
      board: "X......./......../......../......../......../......../......../.......X",
      tools: ["lay"],
      shows: ["checkerboard"],
      prompt: "lesson-build-proof",
      task: {
        question: "prove",
        right: ["lesson-chessboard-proof-line-1", "lesson-chessboard-proof-line-2", "lesson-chessboard-proof-line-3"],
        pictures: PROOF_PICTURES,
        slips: [
          ["lesson-chessboard-proof-wrong-1", "lesson-chessboard-proof-reply-1"],
          ["lesson-chessboard-proof-wrong-2", "lesson-chessboard-proof-reply-2"],
        ],
      },
      hints: ["lesson-begin-by-supposing"],
      moral: "lesson-chessboard-proof-moral",
    },
    {
      title: "lesson-chessboard-better-title",
      text: "lesson-chessboard-better-text",
      board: "X...../....../....../....../....../......",
      tools: ["wall"],
      shows: ["checkerboard", "verdict"],
      prompt: "lesson-chessboard-better-prompt",
      task: { question: "mend", count: 1 },
      hints: ["lesson-chessboard-better-hint-1"],
      moral: "lesson-chessboard-better-moral",
    },
    {
      title: "lesson-colour-trap-title",
      text: "lesson-chessboard-colours-text",
      board: "X.XX.X/....../X.XX.X",
      tools: ["lay"],
      shows: ["checkerboard"],
      prompt: "lesson-chessboard-colours-prompt",
      task: {
        question: "choose",
        right: "lesson-chessboard-colours-right",
        place: 1,
        slips: [
          ["lesson-chessboard-colours-wrong-1", "lesson-chessboard-colours-reply-1"],
          ["lesson-chessboard-colours-wrong-2", "lesson-chessboard-colours-reply-2"],
        ],
      },
      hints: ["lesson-chessboard-colours-hint-1"],
      moral: "lesson-chessboard-colours-moral",
      thenShows: ["obstacle"],
    },
  ],
  learned: ["lesson-chessboard-learned-1", "lesson-chessboard-learned-2"],
  exitQuestion: "lesson-chessboard-exit-question",
};
