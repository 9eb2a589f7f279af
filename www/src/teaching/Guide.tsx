// What a link puts beside the board: a lesson, an assignment, a quiz, a challenge, a contest's method, or the point
// of a gallery board.
import { fields } from "../state/fields.js";
import { lazy } from "../ui/lazy.js";

const LessonPlayer = lazy(async () => (await import("./player/LessonPlayer.js")).LessonPlayer);
const Doing = lazy(async () => (await import("./assignment/Doing.js")).Doing);
const Quiz = lazy(async () => (await import("./Quiz.js")).Quiz);
const Challenge = lazy(async () => (await import("./Challenge.js")).Challenge);
const Caption = lazy(async () => (await import("./gallery/Caption.js")).Caption);
const Method = lazy(async () => (await import("./contests/Method.js")).Method);

export function Guide() {
  const { lesson, set, quiz, play, exhibit, method } = fields.value;
  if (lesson !== undefined) return <LessonPlayer name={lesson} />;
  if (set !== undefined) return <Doing key={set} code={set} />;
  if (quiz) return <Quiz />;
  if (play) return <Challenge />;
  if (method !== undefined) return <Method id={method} />;
  return exhibit === undefined ? null : <Caption id={exhibit} />;
}
