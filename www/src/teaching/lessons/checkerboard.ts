import type { Arrow } from "../../board/marks.js";
import type { Lesson, Picture } from "./lesson.js";

const GOAL = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .";

/** A round trip of the empty cell, from its home. */
const TRIP = [15, 11, 7, 6, 10, 14];
const STEPS = TRIP.map((from, step): Arrow => ({ from, to: TRIP[step + 1] ?? 15, tone: "info" }));

const PROOF_PICTURES: Picture[] = [
  {
    marks: { arrows: STEPS, outlines: [{ cells: [15], tone: "info" }] },
    caption: "lesson-checkerboard-proof-picture-1",
  },
  {
    marks: { arrows: STEPS, outlines: [{ cells: [11, 6, 14], tone: "good" }] },
    caption: "lesson-checkerboard-proof-picture-2",
  },
  {
    marks: { arrows: STEPS.map((step) => ({ ...step, isTwoWay: true })) },
    caption: "lesson-checkerboard-proof-picture-3",
  },
  {
    marks: {
      arrows: [{ from: 13, to: 14, tone: "bad", isTwoWay: true }],
      outlines: [{ cells: [13, 14], tone: "bad" }],
    },
    caption: "lesson-checkerboard-proof-picture-4",
  },
];

export const checkerboard: Lesson = {
  id: "checkerboard",
  title: "lesson-checkerboard-title",
  teaser: "lesson-checkerboard-teaser",
  minutes: 12,
  mode: "tiles",
  cover: 3,
  steps: [
    {
      title: "lesson-checkerboard-trip-title",
      text: "lesson-checkerboard-trip-text",
      board: GOAL,
      tools: ["slide"],
      shows: ["checkerboard"],
      prompt: "lesson-checkerboard-trip-prompt",
      task: { question: "roundTrip", count: 7 },
      hints: ["lesson-checkerboard-trip-hint-1", "lesson-checkerboard-trip-hint-2"],
      moral: "lesson-checkerboard-trip-moral",
    },
    {
      title: "lesson-checkerboard-detour-title",
      text: "lesson-checkerboard-detour-text",
      board: GOAL,
      tools: ["slide"],
      shows: ["slideCount", "checkerboard"],
      prompt: "lesson-checkerboard-detour-prompt",
      task: {
        question: "choose",
        right: "lesson-checkerboard-detour-right",
        place: 1,
        slips: [
          ["lesson-checkerboard-detour-wrong-1", "lesson-checkerboard-detour-reply-1"],
          ["lesson-checkerboard-detour-wrong-2", "lesson-checkerboard-detour-reply-2"],
        ],
      },
      hints: ["lesson-checkerboard-detour-hint-1"],
      moral: "lesson-checkerboard-detour-moral",
    },
    {
      title: "lesson-checkerboard-swap-title",
      text: "lesson-checkerboard-swap-text",
      board: GOAL,
      tools: ["slide", "swap"],
      shows: ["checkerboard", "meter"],
      prompt: "lesson-checkerboard-swap-prompt",
      task: {
        question: "choose",
        right: "lesson-checkerboard-swap-right",
        place: 2,
        slips: [
          ["lesson-checkerboard-swap-wrong-1", "lesson-checkerboard-swap-reply-1"],
          ["lesson-checkerboard-swap-wrong-2", "lesson-checkerboard-swap-reply-2"],
        ],
      },
      hints: ["lesson-checkerboard-swap-hint-1"],
      moral: "lesson-checkerboard-swap-moral",
    },
    {
      title: "lesson-proof-title",
      text: "lesson-checkerboard-proof-text",
      board: "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 .",
      tools: [],
      shows: ["checkerboard"],
      prompt: "lesson-build-proof",
      task: {
        question: "prove",
        right: [
          "lesson-checkerboard-proof-line-1",
          "lesson-checkerboard-proof-line-2",
          "lesson-checkerboard-proof-line-3",
          "lesson-checkerboard-proof-line-4",
        ],
        pictures: PROOF_PICTURES,
        slips: [
          ["lesson-checkerboard-proof-wrong-1", "lesson-checkerboard-proof-reply-1"],
          ["lesson-checkerboard-proof-wrong-2", "lesson-checkerboard-proof-reply-2"],
        ],
      },
      hints: ["lesson-begin-by-supposing", "lesson-checkerboard-proof-hint-2"],
      moral: "lesson-checkerboard-proof-moral",
    },
    {
      title: "lesson-checkerboard-home-title",
      text: "lesson-checkerboard-home-text",
      board: "1 . 2/4 5 3/7 8 6",
      tools: ["slide"],
      shows: ["checkerboard", "meter"],
      prompt: "lesson-checkerboard-home-prompt",
      task: { question: "solve" },
      hints: ["lesson-checkerboard-home-hint-1"],
      route: "LU2",
      moral: "lesson-checkerboard-home-moral",
    },
    {
      title: "lesson-checkerboard-width-title",
      text: "lesson-checkerboard-width-text",
      board: "1 2 3 4/5 6 7 8/9 10 11 ./13 14 15 12",
      tools: ["slide"],
      shows: ["inversions", "inversionCount", "emptyRow"],
      prompt: "lesson-checkerboard-width-prompt",
      task: {
        question: "choose",
        right: "lesson-checkerboard-width-right",
        place: 2,
        slips: [
          ["lesson-checkerboard-width-wrong-1", "lesson-checkerboard-width-reply-1"],
          ["lesson-checkerboard-width-wrong-2", "lesson-checkerboard-width-reply-2"],
        ],
      },
      hints: ["lesson-checkerboard-width-hint-1"],
      moral: "lesson-checkerboard-width-moral",
    },
    {
      title: "lesson-checkerboard-snail-title",
      text: "lesson-checkerboard-snail-text",
      board: "1 2 3/4 5 6/7 8 .",
      goal: "snail",
      tools: ["slide"],
      shows: ["goal"],
      prompt: "lesson-checkerboard-snail-prompt",
      task: {
        question: "choose",
        right: "lesson-checkerboard-snail-right",
        place: 1,
        slips: [
          ["lesson-checkerboard-snail-wrong-1", "lesson-checkerboard-snail-reply-1"],
          ["lesson-checkerboard-snail-wrong-2", "lesson-checkerboard-snail-reply-2"],
        ],
      },
      hints: ["lesson-checkerboard-snail-hint-1"],
      moral: "lesson-checkerboard-snail-moral",
    },
  ],
  learned: ["lesson-checkerboard-learned-1", "lesson-checkerboard-learned-2", "lesson-checkerboard-learned-3"],
  exitQuestion: "lesson-checkerboard-exit-question",
};
