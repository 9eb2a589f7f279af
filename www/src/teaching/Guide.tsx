// What a link puts beside the board: a lesson, its tasks, a contest's method, or the point of a gallery board.
import { isActivityLinked } from "../state/activity.js";
import { fields, isFramed } from "../state/fields.js";
import { lazy } from "../ui/lazy.js";

const LessonPlayer = lazy(async () => (await import("./player/LessonPlayer.js")).LessonPlayer);
const Room = lazy(async () => (await import("./room/Room.js")).Room);
const Caption = lazy(async () => (await import("./gallery/Caption.js")).Caption);
const Method = lazy(async () => (await import("./contests/Method.js")).Method);

export function Guide() {
  const { title, lesson, exhibit, method } = fields.value;
  if (lesson !== undefined) return <LessonPlayer name={lesson} />;
  if (isActivityLinked.value) return <Room />;
  if (method !== undefined) return <Method id={method} />;
  if (exhibit !== undefined) return <Caption id={exhibit} />;
  return title && !isFramed.value ? <h2 class="dialog-title">{title}</h2> : null;
}
