// What a link puts beside the board: a lesson, a quiz, or the point of a gallery board.
import { param } from "../state/params.js";
import { lesson, quiz } from "../state/secrecy.js";
import { lazy } from "../ui/lazy.js";

const LessonPlayer = lazy(async () => (await import("./player/LessonPlayer.js")).LessonPlayer);
const Quiz = lazy(async () => (await import("./quiz/Quiz.js")).Quiz);
const Caption = lazy(async () => (await import("./gallery/Caption.js")).Caption);

const exhibit = param("exhibit");

export function Guide() {
  if (lesson.value !== undefined) return <LessonPlayer name={lesson.value} />;
  if (quiz.value === "1") return <Quiz />;
  return exhibit.value === undefined ? null : <Caption id={exhibit.value} />;
}
