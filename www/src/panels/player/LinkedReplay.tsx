import { useEffect } from "preact/hooks";
import { run } from "../../engine/lanes.js";
import { setup } from "../../state/document.js";
import { complain } from "../../state/notices.js";
import { params, setParams } from "../../state/params.js";
import { showMoves } from "./playback.js";
import { Outcome } from "./written.js";

/** Opens the moves of a link. They belong to its board, so they leave the address once that changes. */
export function LinkedReplay({ text }: { text: string }) {
  const link = params.value;
  useEffect(() => {
    const [start, controller] = [setup.peek(), new AbortController()];
    const forget = () => {
      if (params.peek() === link) setParams({ moves: undefined });
    };
    run("quick", "readMoves", [start, text, "tile"], { signal: controller.signal }).then(
      (replay) => showMoves({ moves: replay.moves, caption: <Outcome replay={replay} /> }, { onClose: forget }),
      (failure) => controller.signal.aborted || complain(failure),
    );
    const stop = setup.subscribe((now) => {
      if (now === start) return;
      controller.abort();
      forget();
    });
    return () => {
      controller.abort();
      stop();
    };
  }, [link]);
  return null;
}
