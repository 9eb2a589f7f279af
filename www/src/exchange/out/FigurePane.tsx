import { computed } from "@preact/signals";
import { useState } from "preact/hooks";
import { goalMarks } from "../../board/kind.js";
import { marks } from "../../board/layers.js";
import type { Marks } from "../../board/marks.js";
import { Thumbnail } from "../../board/Thumbnail.js";
import { say } from "../../engine/words.js";
import { goal, setup } from "../../state/document.js";
import { isGoalShown } from "../../state/editor.js";
import { complain } from "../../state/notices.js";
import { Segmented } from "../../ui/Segmented.js";
import { download } from "../../ui/transfer.js";
import { isDetailed, MOST_DETAILED, pngOf, svgOf } from "./figure.js";
import { fileName } from "./fileName.js";

const SUBJECTS = [
  ["overlay", "figure-with-overlay"],
  ["plain", "figure-plain"],
  ["goal", "label-goal"],
] as const;

const NO_MARKS: Marks = {};
const allMarks = computed(() => ({ ...goalMarks(setup.value), ...marks.value }));

export function FigurePane() {
  const [subject, setSubject] = useState<(typeof SUBJECTS)[number][0]>(isGoalShown.value ? "goal" : "overlay");
  const board = (subject === "goal" && goal.value) || setup.value.board;
  const overlay = subject === "overlay" ? allMarks.value : NO_MARKS;
  const [isDrawing, setIsDrawing] = useState(false);
  const save = async (extension: string, draw: typeof svgOf) => {
    setIsDrawing(true);
    await draw(board, overlay).then((figure) => download(fileName(board, extension, subject), figure), complain);
    setIsDrawing(false);
  };
  return (
    <>
      <div class="figure-preview">
        <Thumbnail board={board} marks={overlay} label={say("figure-preview")} width={480} height={260} />
      </div>
      {!isDetailed(board) && <p class="note">{say("figure-from-afar", { most: MOST_DETAILED })}</p>}
      <div class="row spread">
        <Segmented
          label={say("figure-subject")}
          choices={SUBJECTS.filter(([name]) => name !== "goal" || goal.value).map(
            ([name, id]) => [name, say(id)] as const,
          )}
          chosen={subject}
          onChoose={(choice) => setSubject(choice)}
        />
        <div class="row">
          {isDrawing && <progress class="slow" aria-label={say("figure-drawing")} />}
          <button type="button" class="primary" onClick={() => save("png", pngOf)}>
            {say("figure-save-png")}
          </button>
          <button type="button" onClick={() => save("svg", svgOf)}>
            {say("figure-save-svg")}
          </button>
        </div>
      </div>
    </>
  );
}
