// What a link puts beside the board: a lesson, its tasks, the coach, a contest's method, or the point of a gallery board.
import { useLayoutEffect } from "preact/hooks";
import { kind } from "../kinds/index.js";
import { isActivityLinked } from "../state/activity.js";
import { laboratory } from "../state/document.js";
import { isBuilding } from "../state/editor.js";
import { fields, isFramed, setFields } from "../state/fields.js";
import { lazy } from "../ui/lazy.js";

const LessonPlayer = lazy(async () => (await import("./player/LessonPlayer.js")).LessonPlayer);
const Room = lazy(async () => (await import("./room/Room.js")).Room);
const Caption = lazy(async () => (await import("./gallery/Caption.js")).Caption);
const Method = lazy(async () => (await import("./contests/Method.js")).Method);

export function Guide() {
  const [{ title, lesson, exhibit, method, coach }, { Coach }] = [fields.value, kind.value];
  if (lesson !== undefined) return <LessonPlayer name={lesson} />;
  if (isActivityLinked.value) return <Room />;
  if (coach && Coach && !isBuilding.value) return <Coach />;
  if (method !== undefined) return <Method id={method} />;
  if (exhibit !== undefined) return <Caption id={exhibit} />;
  return title && !isFramed.value ? <Title text={title} /> : null;
}

/** It is that of the link's puzzle, so it leaves the link once that is changed. */
function Title({ text }: { text: string }) {
  const link = fields.value;
  useLayoutEffect(() => {
    const titled = laboratory.peek();
    return laboratory.subscribe((now) => now !== titled && fields.peek() === link && setFields({ title: undefined }));
  }, [link]);
  return <h2 class="dialog-title">{text}</h2>;
}
