import { useState } from "preact/hooks";
import { useMarks } from "../../board/layers.js";
import { type PlainId, say } from "../../engine/words.js";
import type { Picture } from "../lessons/lesson.js";

/** The lines that are in place. The board shows the picture of the newest, or of the last one focused or pointed at. */
export function Proof({ lines, pictures }: { lines: PlainId[]; pictures: Picture[] }) {
  const [picked, setPicked] = useState({ among: 0, place: 0 });
  const shown = picked.among === lines.length ? picked.place : lines.length - 1;
  const picture = lines.length > 0 ? pictures[shown] : undefined;
  useMarks("extra", picture?.marks);
  return (
    <>
      <ol class="proof feedback" aria-label={say("step-your-proof")} aria-live="polite">
        {lines.map((line, place) => {
          const pick = () => setPicked({ among: lines.length, place });
          return (
            <li key={line}>
              <button type="button" aria-current={place === shown} onFocus={pick} onPointerMove={pick} onClick={pick}>
                {say(line)}
              </button>
            </li>
          );
        })}
      </ol>
      <p class="proof-caption note feedback" role="status">
        {picture && say(picture.caption)}
      </p>
    </>
  );
}
