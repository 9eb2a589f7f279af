// Under a domino board: laying a random tiling, and clearing it away.
import { useState } from "preact/hooks";
import { edit } from "../../state/actions.js";
import { areAnswersHidden } from "../../state/activity.js";
import { offeredTools } from "../../state/editor.js";
import { into, Segmented } from "../../ui/Segmented.js";
import { chosenKind, drawAtRandom, isFinishing, kind, lastSeed, tilingWords } from "./drawing.js";
import { hasDominoes, hasHoles } from "./questions.js";
import "./dominoes.css";

const KINDS = [
  ["any", "Any"],
  ["movable", "Movable"],
  ["frozen", "Frozen"],
] as const;

export function DominoBar() {
  const clear = (
    <button type="button" disabled={!hasDominoes.value} onClick={() => edit("clear")}>
      Clear
    </button>
  );
  // A tiling would give away that there is one.
  if (areAnswersHidden.value) return offeredTools.value?.includes("lay") ? clear : null;
  return (
    <>
      <button type="button" onClick={() => drawAtRandom()}>
        {isFinishing.value ? "Finish at random" : `Random ${tilingWords()}`}
      </button>
      {clear}
    </>
  );
}

export function TilingChoices({ close }: { close(): void }) {
  const [seed, setSeed] = useState(String(lastSeed.value ?? 1));
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    close();
    drawAtRandom(Number(seed));
  }
  return (
    <>
      {hasHoles.value && (
        <Segmented label="Kind of tiling" choices={KINDS} chosen={kind.value} onChoose={into(chosenKind)} />
      )}
      <form class="row" onSubmit={submit}>
        <label class="row">
          Seed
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
          Draw
        </button>
      </form>
      <p class="note">Each {tilingWords()} is equally likely. The same seed draws the same one.</p>
    </>
  );
}
