import { breaking } from "./breaking.js";
import { challenge } from "./challenge.js";
import { checkerboard } from "./checkerboard.js";
import { chessboard } from "./chessboard.js";
import { hole } from "./hole.js";
import type { Lesson } from "./lesson.js";
import { searching } from "./searching.js";
import { swaps } from "./swaps.js";
import { thoroughTests } from "./thorough-tests.js";
import { threeCycles } from "./three-cycles.js";
import { twoByTwo } from "./two-by-two.js";
import { walls } from "./walls.js";

export const COURSES: { title: string; lessons: Lesson[] }[] = [
  {
    title: "Why some puzzles cannot be solved",
    lessons: [challenge, twoByTwo, swaps, checkerboard, threeCycles, breaking, walls],
  },
  { title: "Dominoes and counting", lessons: [chessboard, hole, thoroughTests] },
  { title: "Searching", lessons: [searching] },
];

export const LESSONS = COURSES.flatMap((course) => course.lessons);

/** From 1. */
export const numberOf = (lesson: Lesson): number => LESSONS.indexOf(lesson) + 1;

/** A link may give a lesson's name or its number. */
export const findLesson = (name: string | undefined): Lesson | undefined =>
  LESSONS.find((lesson) => lesson.id === name || String(numberOf(lesson)) === name);
