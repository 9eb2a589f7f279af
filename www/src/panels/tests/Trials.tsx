// A thorough test on the board: a random one to watch, or the user's own.
import { batch, signal } from "@preact/signals";
import { focusBoard } from "../../board/ReaderGrid.js";
import type { Extent, Progress } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { freshSeed, rearrange } from "../../state/actions.js";
import { lastChange, setup, trail } from "../../state/document.js";
import { build } from "../../state/editor.js";
import { complain } from "../../state/notices.js";
import { params, setParams } from "../../state/params.js";
import { memoryLimit } from "../../state/question.js";
import { Working } from "../../ui/AnswerView.js";
import { counted } from "../../ui/words.js";
import { playedSince } from "../explore/lit.js";
import { closePlayer, showMoves } from "../player/playback.js";

/** A test of more moves than this is too long to walk by hand. */
const MOST_WALKED = 200;

const drawing = signal<{ controller: AbortController; progress?: Progress } | undefined>(undefined);

const mapParams = ({ fitsMap }: Extent) => (fitsMap && !params.peek().has("map") ? { map: "1" } : {});

async function playOne(extent: Extent): Promise<void> {
  const controller = new AbortController();
  const [start, change] = [setup.peek(), lastChange.peek()];
  const stopWatching = lastChange.subscribe((now) => now !== change && controller.abort());
  drawing.value = { controller };
  try {
    const moves = await run("explore", "randomTest", [start, freshSeed()], {
      signal: controller.signal,
      memory: memoryLimit.peek(),
      onProgress(progress) {
        drawing.value = { controller, progress };
      },
    });
    stopWatching();
    show(moves, extent);
  } catch (failure) {
    if (!controller.signal.aborted) complain(failure);
  } finally {
    stopWatching();
    drawing.value = undefined;
  }
}

function show(moves: Uint32Array, extent: Extent): void {
  const before = trail.peek()?.count ?? 0;
  const caption = `A random shortest thorough test: ${counted(moves.length / 2, "move")}, none made twice.`;
  const onClose = () => {
    playedSince.value = undefined;
  };
  batch(() => {
    showMoves({ moves, caption }, { autoplay: true, onClose });
    playedSince.value = before;
    setParams({ walk: undefined, ...mapParams(extent) });
  });
}

function startWalk(extent: Extent): void {
  batch(() => {
    closePlayer();
    build(undefined);
    if (trail.peek()) rearrange(setup.peek().board);
    setParams({ walk: "1", ...mapParams(extent) });
  });
  focusBoard();
}

export function Trials({ extent }: { extent: Extent }) {
  const pending = drawing.value;
  return (
    <>
      <div class="row">
        <button type="button" onClick={() => pending || playOne(extent)}>
          Play one
        </button>
        {Number(extent.moves.digits) <= MOST_WALKED && (
          <button type="button" onClick={() => startWalk(extent)}>
            Walk one yourself
          </button>
        )}
      </div>
      {pending && <Working progress={pending.progress} onCancel={() => pending.controller.abort()} />}
    </>
  );
}
