// A thorough test on the board: a random one to watch, or the user's own.
import { batch } from "@preact/signals";
import { focusBoard } from "../../board/ReaderGrid.js";
import type { Extent } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { say } from "../../engine/words.js";
import { freshSeed, rearrange } from "../../state/actions.js";
import { setup, trail } from "../../state/document.js";
import { build } from "../../state/editor.js";
import { fields, setFields } from "../../state/fields.js";
import { startJob } from "../../state/job.js";
import { stepUnit } from "../counting.js";
import { playedSince } from "../explore/lit.js";
import { closePlayer, showMoves } from "../player/playback.js";

/** A test of more moves than this is too long to walk by hand. */
const MOST_WALKED = 200;

const mapFields = ({ fitsWalk }: Extent) => (fitsWalk && !fields.peek().map ? { map: true } : {});

const playOne = (extent: Extent) =>
  startJob(
    (options) => run("explore", "randomTest", [setup.value, freshSeed()], options),
    (moves) => show(moves, extent),
  );

function show(moves: Uint32Array, extent: Extent): void {
  const before = trail.peek()?.count ?? 0;
  const caption = say("tests-random", { count: moves.length / 2, unit: stepUnit.value });
  const onClose = () => {
    playedSince.value = undefined;
  };
  batch(() => {
    showMoves({ moves, caption, countsSteps: true }, { autoplay: true, onClose });
    playedSince.value = before;
    setFields({ walk: undefined, ...mapFields(extent) });
  });
}

function startWalk(extent: Extent): void {
  batch(() => {
    closePlayer();
    build(undefined);
    if (trail.peek()) rearrange(setup.peek().board);
    setFields({ walk: true, ...mapFields(extent) });
  });
  focusBoard();
}

export function Trials({ extent }: { extent: Extent }) {
  return (
    <div class="row">
      <button type="button" onClick={() => playOne(extent)}>
        {say("tests-play")}
      </button>
      {Number(extent.moves.digits) <= MOST_WALKED && (
        <button type="button" onClick={() => startWalk(extent)}>
          {say("tests-walk")}
        </button>
      )}
    </div>
  );
}
