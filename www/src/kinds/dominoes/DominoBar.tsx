// Under a domino board: laying a random tiling, and clearing it away.
import { useState } from "preact/hooks";
import { say } from "../../engine/words.js";
import { rearrange } from "../../state/actions.js";
import { areAnswersHidden } from "../../state/activity.js";
import { offeredTools } from "../../state/editor.js";
import { into, Segmented } from "../../ui/Segmented.js";
import { chosenKind, drawAtRandom, isFinishing, kind, lastSeed } from "./drawing.js";
import { bareBoard, hasDominoes, hasHoles } from "./queries.js";
import "./dominoes.css";

/** Each hole goes back to where it was before any slides, so the board keeps its count. */
function clearDominoes(): void {
  if (bareBoard.value) rearrange(bareBoard.value.board);
}

export function DominoBar() {
  const clear = (
    <button type="button" disabled={!hasDominoes.value} onClick={clearDominoes}>
      {say("clear")}
    </button>
  );
  // A tiling would give away that there is one.
  if (areAnswersHidden.value) return offeredTools.value?.includes("lay") ? clear : null;
  return (
    <>
      <button type="button" onClick={() => drawAtRandom()}>
        {isFinishing.value ? say("dominoes-finish") : say("dominoes-random", { kind: kind.value })}
      </button>
      {clear}
    </>
  );
}

export function TilingChoices({ close }: { close(): void }) {
  const [seed, setSeed] = useState(String(lastSeed.value ?? 1));
  const kinds = [
    ["any", say("dominoes-any")],
    ["movable", say("dominoes-movable")],
    ["frozen", say("dominoes-frozen")],
  ] as const;
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    close();
    drawAtRandom(Number(seed));
  }
  return (
    <>
      {hasHoles.value && (
        <Segmented label={say("dominoes-kind")} choices={kinds} chosen={kind.value} onChoose={into(chosenKind)} />
      )}
      <form class="row" onSubmit={submit}>
        <label class="row">
          {say("label-seed")}
          <input
            type="number"
            required
            min={0}
            max={Number.MAX_SAFE_INTEGER}
            value={seed}
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
        </label>
        <button type="submit" class="primary">
          {say("dominoes-draw")}
        </button>
      </form>
      <p class="note">{say("dominoes-fair", { kind: kind.value })}</p>
    </>
  );
}
