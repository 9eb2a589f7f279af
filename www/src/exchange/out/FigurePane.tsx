import { useMemo, useState } from "preact/hooks";
import { marks } from "../../board/layers.js";
import { sourceOf } from "../../board/picture/store.js";
import { Thumbnail } from "../../board/Thumbnail.js";
import { purposeOf } from "../../engine/link.js";
import { say } from "../../engine/words.js";
import { hasGoal, isDetailed, type Look, MOST_DETAILED, overlaysOf, type Pictured } from "../../figure/scene.js";
import { sameSetup, setup } from "../../state/document.js";
import { isGoalShown } from "../../state/editor.js";
import { fields } from "../../state/fields.js";
import { complain } from "../../state/notices.js";
import { useWork } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { fileName } from "../../ui/fileName.js";
import { Select, Tick } from "../../ui/inputs.js";
import { download } from "../../ui/transfer.js";
import { canvasScene, pngOf, svgOf } from "./figure.js";

const SUBJECTS = [
  ["overlay", "figure-with-overlay"],
  ["plain", "figure-plain"],
  ["goal", "label-goal"],
] as const;

type Subject = (typeof SUBJECTS)[number][0];

function lookOf(link: Pictured, subject: Subject): Look {
  if (subject === "goal") return { of: "goal" };
  // A task needs the goal that blocks show on the board.
  if (subject === "plain") return purposeOf(link) === "explore" ? { marks: { goal: undefined } } : {};
  // The board on screen may have marks that no link names, such as a step of an explanation.
  const isOnScreen = sameSetup(link.setup, setup.peek()) && link.show === fields.peek().show;
  return isOnScreen ? { marks: marks.peek() } : { show: link.show ?? overlaysOf(link.setup)[0] };
}

/** Previews and saves a figure of the link. An overlay could give an answer away, so a task has none. */
export function FigurePane({ link }: { link: Pictured }) {
  const { board } = link.setup;
  const isOffered = {
    overlay: purposeOf(link) === "explore",
    plain: true,
    goal: useMemo(() => hasGoal(link.setup), [link.setup]),
  };
  const [wanted, setWanted] = useState<Subject>(
    isGoalShown.value ? "goal" : link.verdict === false ? "plain" : "overlay",
  );
  const subject = isOffered[wanted] ? wanted : "plain";
  const [monochrome, setMonochrome] = useState(false);
  const look = useMemo(
    (): Look => ({ ...lookOf(link, subject), monochrome, photo: link.picture && sourceOf(link.picture) }),
    [link, subject, monochrome, marks.value],
  );
  const scene = useWork(() => canvasScene(link, look), [look]);
  const [isDrawing, setIsDrawing] = useState(false);
  const save = async (extension: string, draw: typeof svgOf) => {
    setIsDrawing(true);
    await draw(link, look).then((figure) => download(fileName(board, extension, subject), figure), complain);
    setIsDrawing(false);
  };
  const choices = SUBJECTS.filter(([name]) => isOffered[name]).map(([name, id]) => [name, say(id)] as const);
  return (
    <>
      <div class="row fields">
        {choices.length > 1 && (
          <Select<Subject> label={say("figure-subject")} choices={choices} value={subject} onChange={setWanted} />
        )}
        {isDetailed(board) && <Tick label={say("figure-monochrome")} value={monochrome} onChange={setMonochrome} />}
      </div>
      <div class="figure-preview">
        <AnswerView query={scene}>
          {({ board, marks }) => (
            <Thumbnail board={board} marks={marks} label={say("figure-preview")} width={480} height={176} />
          )}
        </AnswerView>
      </div>
      {!isDetailed(board) && <p class="note">{say("figure-from-afar", { most: MOST_DETAILED })}</p>}
      <div class="row copy-buttons">
        <button type="button" class="primary" onClick={() => save("png", pngOf)}>
          {say("figure-save-png")}
        </button>
        <button type="button" onClick={() => save("svg", svgOf)}>
          {say("figure-save-svg")}
        </button>
        {isDrawing && <progress class="slow" aria-label={say("figure-drawing")} />}
      </div>
    </>
  );
}
