// Puts a solution in the player as soon as there is one, and each shorter one after it.
import type { Solved } from "../../engine/instance.js";
import { say } from "../../engine/words.js";
import { countMoves, type Moment, moment, movesMade, puzzle, unplayed } from "../../state/document.js";
import { announce } from "../../state/notices.js";
import { isPlaying, play, playback, type Script, showMoves } from "../player/playback.js";
import { rememberPlan } from "./hint.js";
import { awaited, Search } from "./search.js";
import { describeComparison, describeRange, type Range, rangeOf } from "./words.js";

/** Milliseconds of search: at first, and when the user asks for more. */
const SEARCH_TIME = 30_000;
const LONGER_TIME = 600_000;

type Describe = (range: Range) => string;

export function showSolution(): void {
  void present(moment.peek(), describeRange).then((solution) => {
    // Until the moves are final, playing them would only lead away from better ones.
    const isUntouched = playback.peek()?.made === 0 && !playback.peek()?.isAstray && !isPlaying.peek();
    if (solution?.shortest && isUntouched) play();
  });
}

/** Goes back to where the user began, to show the shortest way from there. Closing it brings their moves back. */
export function showComparison(): void {
  const own = countMoves(movesMade());
  void present(unplayed(puzzle.peek()), (range) => describeComparison(own, range));
}

function present(from: Moment, describe: Describe): Promise<Solved | undefined> {
  let replace: ((better: Script) => void) | undefined;
  const search: Search = new Search(from.setup, (solution) => {
    const script = { moves: solution.moves, caption };
    awaited.value = undefined;
    rememberPlan(from, solution);
    if (replace) replace(script);
    else replace = showMoves(script, { from, onClose: search.stop });
  });
  const searchFor = async (time: number) => {
    const solution = await search.run(time);
    if (!solution) return undefined;
    rememberPlan(from, solution);
    announce(describe(rangeOf(solution)));
    return solution;
  };
  const caption = <Caption search={search} describe={describe} onLonger={() => searchFor(LONGER_TIME)} />;
  return searchFor(SEARCH_TIME);
}

function Caption({ search, describe, onLonger }: { search: Search; describe: Describe; onLonger(): void }) {
  const [best, isRunning, progress] = [search.best.value, search.isRunning.value, search.progress.value];
  if (!best) return null;
  const stage = progress?.stage ?? say("looking-shorter-way");
  return (
    <>
      <strong class="solve-sentence">{describe(rangeOf(best))}</strong>{" "}
      {!best.shortest && (
        <span class="solve-search">
          {isRunning && <span class="note">{say("answer-stage", { stage })}</span>}
          {isRunning && <progress aria-label={stage} value={progress?.done ?? 0} />}
          <button type="button" class="link" onClick={isRunning ? search.stop : onLonger}>
            {isRunning ? say("cancel") : say("solve-longer")}
          </button>
        </span>
      )}
    </>
  );
}
