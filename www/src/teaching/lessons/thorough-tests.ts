import type { Lesson } from "./lesson.js";

const SQUARE = "1 2/3 .";
const LONE_TILE = "1 . ./. . .";

export const thoroughTests: Lesson = {
  id: "thorough-tests",
  title: "lesson-tests-title",
  teaser: "lesson-tests-teaser",
  minutes: 10,
  mode: "tiles",
  cover: 4,
  steps: [
    {
      title: "lesson-tests-every-title",
      text: "lesson-tests-every-text",
      board: SQUARE,
      tools: ["slide"],
      shows: ["map"],
      prompt: "lesson-tests-every-prompt",
      task: {
        question: "number",
        right: 24,
        slips: [
          [12, "lesson-tests-every-reply-12"],
          [48, "lesson-tests-every-reply-48"],
        ],
      },
      hints: ["lesson-tests-every-hint-1"],
      moral: "lesson-tests-every-moral",
    },
    {
      title: "lesson-tests-walk-title",
      text: "lesson-tests-walk-text",
      board: SQUARE,
      tools: ["slide"],
      shows: ["litMap"],
      prompt: "lesson-tests-walk-prompt",
      task: { question: "tour" },
      hints: ["lesson-tests-walk-hint-1", "lesson-tests-walk-hint-2"],
      moral: "lesson-tests-walk-moral",
    },
    {
      title: "lesson-tests-turn-title",
      text: "lesson-tests-turn-text",
      board: SQUARE,
      tools: ["slide"],
      shows: ["litMap"],
      prompt: "lesson-tests-turn-prompt",
      task: { question: "tour", count: 3 },
      hints: ["lesson-tests-turn-hint-1", "lesson-tests-turn-hint-2"],
      moral: "lesson-tests-turn-moral",
    },
    {
      title: "lesson-tests-count-title",
      text: "lesson-tests-count-text",
      board: SQUARE,
      tools: ["slide"],
      shows: ["map"],
      prompt: "lesson-tests-count-prompt",
      task: {
        question: "number",
        right: 24,
        slips: [
          [12, "lesson-tests-count-reply-12"],
          [22, "lesson-tests-count-reply-22"],
        ],
      },
      hints: ["lesson-tests-count-hint-1"],
      moral: "lesson-tests-count-moral",
    },
    {
      title: "lesson-tests-stuck-title",
      text: "lesson-tests-stuck-text",
      board: LONE_TILE,
      tools: ["slide"],
      shows: ["unusedExits", "litMap"],
      prompt: "lesson-tests-stuck-prompt",
      task: { question: "tour" },
      hints: ["lesson-tests-stuck-hint-1", "lesson-tests-stuck-hint-2"],
      moral: "lesson-tests-stuck-moral",
      thenShows: ["lastExits"],
    },
    {
      title: "lesson-tests-formula-title",
      text: "lesson-tests-formula-text",
      board: LONE_TILE,
      tools: ["slide"],
      prompt: "lesson-tests-formula-prompt",
      task: {
        question: "number",
        right: 120,
        slips: [
          [21, "lesson-tests-formula-reply-21"],
          [60, "lesson-tests-formula-reply-60"],
        ],
      },
      hints: ["lesson-tests-formula-hint-1"],
      moral: "lesson-tests-formula-moral",
    },
  ],
  learned: ["lesson-tests-learned-1", "lesson-tests-learned-2"],
  exitQuestion: "lesson-tests-exit-question",
};
