import { useEffect } from "preact/hooks";
import { run } from "../../engine/lanes.js";
import { setup } from "../../state/document.js";
import { fields, setFields } from "../../state/fields.js";
import { startJob } from "../../state/job.js";
import { showMoves } from "./playback.js";
import { Outcome } from "./written.js";

/** Opens the moves of a link. They belong to its board, so they leave the address once that changes. */
export function LinkedReplay({ text }: { text: string }) {
  const link = fields.value;
  useEffect(() => {
    const start = setup.peek();
    const forget = () => {
      if (fields.peek() === link) setFields({ moves: undefined });
    };
    const job = startJob(
      (options) => run("quick", "readMoves", [start, text, "tile"], options),
      (replay) =>
        showMoves(
          { moves: replay.moves, caption: <Outcome replay={replay} isJudged={link.verdict !== false} /> },
          { onClose: forget },
        ),
    );
    const stop = setup.subscribe((now) => now !== start && forget());
    return () => {
      job.cancel();
      stop();
    };
  }, [link]);
  return null;
}
