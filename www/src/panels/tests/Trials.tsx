// A thorough test on the board: a random one to watch, or the user's own.
import { batch, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { useMarks } from "../../board/layers.js";
import type { Extent, Progress, Setup, WalkReport } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { freshSeed, open } from "../../state/actions.js";
import { lastChange, origin, setup, trail } from "../../state/document.js";
import { isGoalShown } from "../../state/editor.js";
import { complain } from "../../state/notices.js";
import { params, setParams } from "../../state/params.js";
import { memoryLimit } from "../../state/question.js";
import { AnswerView, Working } from "../../ui/AnswerView.js";
import { counted } from "../../ui/words.js";
import { closePlayer, showMoves } from "../player/playback.js";
import { isWalking, playedSince, walk } from "./state.js";

/** A test of more moves than this is too long to walk by hand. */
const MOST_WALKED = 200;

const drawing = signal<{ controller: AbortController; progress?: Progress } | undefined>(undefined);

const mapParams = ({ fitsMap }: Extent) => (fitsMap && !params.peek().has("map") ? { map: "1" } : {});

/** Brings the map into view where it can be seen beside the board. */
function revealMap(tries = 20): void {
  const map = document.querySelector(".map");
  if (!matchMedia("(width > 860px)").matches) document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
  else if (map) map.scrollIntoView({ block: "nearest" });
  else if (tries > 0) setTimeout(revealMap, 100, tries - 1);
}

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
  revealMap();
}

function startWalk(from: Setup, extent: Extent): void {
  batch(() => {
    closePlayer();
    if (trail.peek()) open(from);
    setParams({ walk: "1", ...mapParams(extent) });
  });
  revealMap();
}

export function Trials({ extent }: { extent: Extent }) {
  const isTiny = Number(extent.moves.digits) <= MOST_WALKED;
  const pending = drawing.value;
  return (
    <>
      <div class="row">
        <button type="button" onClick={() => pending || playOne(extent)}>
          Play one
        </button>
        {isTiny && (
          <button
            type="button"
            onClick={() => (isWalking.value ? setParams({ walk: undefined }) : startWalk(setup.value, extent))}
          >
            {isWalking.value ? "Stop walking" : "Walk one yourself"}
          </button>
        )}
      </div>
      {pending && <Working progress={pending.progress} onCancel={() => pending.controller.abort()} />}
      {isTiny && (
        <div role="status">
          <AnswerView question={walk}>
            {(report) => <Walk report={report} restart={() => startWalk(origin.value, extent)} />}
          </AnswerView>
        </div>
      )}
    </>
  );
}

function Walk({ report, restart }: { report: WalkReport; restart(): void }) {
  const { used, total, firstRepeat, unusedExits, isComplete, isStuck } = report;
  const isShown = walk.result.value === report && !isGoalShown.value;
  const marks = useMemo(() => {
    const arrow = (index: number) => ({
      from: unusedExits[2 * index] ?? 0,
      to: unusedExits[2 * index + 1] ?? 0,
      tone: "info" as const,
    });
    return { arrows: Array.from({ length: unusedExits.length / 2 }, (_, index) => arrow(index)) };
  }, [unusedExits]);
  useMarks("extra", isShown ? marks : undefined);

  let [tone, text] = ["", `${used} of ${total} moves made. The arrows show those that are left from here.`];
  if (firstRepeat !== undefined)
    [tone, text] = ["bad", `✕ Move ${firstRepeat + 1} had been made before, from the same position. Undo it.`];
  else if (isStuck)
    [tone, text] = ["bad", `✕ Stuck: no new move is left here, but ${total - used} are left elsewhere.`];
  else if (isComplete) [tone, text] = ["good", `✓ All ${total} moves, each once. That is a shortest thorough test.`];
  return (
    <p class={`callout ${tone}`}>
      {text}{" "}
      {used > 0 && (
        <button type="button" class="link" onClick={restart}>
          Start again
        </button>
      )}
    </p>
  );
}
