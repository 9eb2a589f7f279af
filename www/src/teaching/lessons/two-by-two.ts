import type { Lesson } from "./lesson.js";

const GOAL = "1 2/3 .";

export const twoByTwo: Lesson = {
  id: "two-by-two",
  title: "lesson-2x2-title",
  teaser: "lesson-2x2-teaser",
  minutes: 6,
  mode: "tiles",
  cover: 0,
  steps: [
    {
      title: "lesson-2x2-small-title",
      text: "lesson-2x2-small-text",
      board: GOAL,
      tools: ["swap"],
      prompt: "lesson-2x2-small-prompt",
      task: {
        question: "number",
        right: 24,
        slips: [
          [6, "lesson-2x2-small-reply-6"],
          [12, "lesson-2x2-small-reply-12"],
          [64, "lesson-2x2-small-reply-64"],
        ],
      },
      hints: ["lesson-2x2-small-hint-1", "lesson-2x2-small-hint-2"],
      moral: "lesson-2x2-small-moral",
    },
    {
      title: "lesson-everywhere-title",
      text: "lesson-2x2-everywhere-text",
      board: GOAL,
      tools: ["slide"],
      prompt: "lesson-2x2-everywhere-prompt",
      task: { question: "visit" },
      hints: ["lesson-2x2-everywhere-hint-1", "lesson-2x2-everywhere-hint-2"],
      moral: "lesson-2x2-everywhere-moral",
    },
    {
      title: "lesson-2x2-rings-title",
      text: "lesson-2x2-rings-text",
      board: "2 1/3 .",
      tools: ["slide"],
      shows: ["map"],
      prompt: "lesson-2x2-rings-prompt",
      task: { question: "play", count: 6 },
      hints: ["lesson-2x2-rings-hint-1"],
      moral: "lesson-2x2-rings-moral",
    },
    {
      title: "lesson-2x2-invariant-title",
      text: "lesson-2x2-invariant-text",
      board: GOAL,
      tools: ["slide"],
      prompt: "lesson-2x2-invariant-prompt",
      task: {
        question: "choose",
        right: "lesson-2x2-invariant-right",
        place: 1,
        slips: [
          ["lesson-2x2-invariant-wrong-1", "lesson-2x2-invariant-reply-1"],
          ["lesson-2x2-invariant-wrong-2", "lesson-2x2-invariant-reply-2"],
        ],
      },
      hints: ["lesson-2x2-invariant-hint-1", "lesson-2x2-invariant-hint-2"],
      moral: "lesson-2x2-invariant-moral",
    },
    {
      title: "lesson-2x2-jump-title",
      text: "lesson-2x2-jump-text",
      board: ". 3/1 2",
      tools: ["swap", "slide"],
      shows: ["goal", "map"],
      prompt: "lesson-2x2-jump-prompt",
      task: { question: "sort", count: 1 },
      hints: ["lesson-2x2-jump-hint-1", "lesson-2x2-jump-hint-2"],
      moral: "lesson-2x2-jump-moral",
    },
  ],
  learned: ["lesson-2x2-learned-1", "lesson-2x2-learned-2"],
  exitQuestion: "lesson-2x2-exit-question",
};
