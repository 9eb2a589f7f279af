// Under a domino board: a random tiling, paging through them all, clearing, and shapes to try.
import { useState } from "preact/hooks";
import { edit, open, parse } from "../../state/actions.js";
import { setParams } from "../../state/params.js";
import { areAnswersHidden } from "../../state/secrecy.js";
import { Working } from "../../ui/AnswerView.js";
import { Icon, IconButton } from "../../ui/Icon.js";
import { Menu } from "../../ui/Menu.js";
import { Segmented } from "../../ui/Segmented.js";
import { counted, grouped } from "../../ui/words.js";
import {
  chosenKind,
  drawAtRandom,
  drawing,
  isFinishing,
  kind,
  lastSeed,
  page,
  pageCount,
  tilingWords,
  turnPage,
} from "./drawing.js";
import { hasDominoes, hasHoles } from "./questions.js";
import { SHAPES, type Shape } from "./shapes.js";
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
  if (areAnswersHidden.value) return clear;
  return (
    <>
      <div class="tiling-draw">
        <button type="button" onClick={() => drawAtRandom()}>
          {isFinishing.value ? "Finish at random" : `Random ${tilingWords()}`}
        </button>
        <Menu button={<Icon name="more" />} label="Kind of tiling, and seed" class="icon">
          {(close) => <Options close={close} />}
        </Menu>
      </div>
      {clear}
      <Menu button="Shapes" label="Shapes">
        {(close) => <Shapes close={close} />}
      </Menu>
      {pageCount.value > 0 && <Pager />}
      {drawing.value?.progress && (
        <div class="tiling-progress">
          <Working progress={drawing.value.progress} onCancel={() => drawing.value?.controller.abort()} />
        </div>
      )}
    </>
  );
}

function Options({ close }: { close(): void }) {
  const [seed, setSeed] = useState(String(lastSeed.value ?? 1));
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    close();
    drawAtRandom(Number(seed));
  }
  return (
    <>
      {hasHoles.value && (
        <Segmented
          label="Kind of tiling"
          choices={KINDS}
          chosen={kind.value}
          onChoose={(choice) => {
            chosenKind.value = choice;
          }}
        />
      )}
      <form class="tiling-seed" onSubmit={submit}>
        <label class="field">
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
      <p class="note">Each {tilingWords()} is equally likely, and the same seed always draws the same one.</p>
    </>
  );
}

function Shapes({ close }: { close(): void }) {
  function choose({ text, isTiled }: Shape): void {
    close();
    open(parse(text(), "dominoes"));
    setParams({ show: undefined });
    if (isTiled) drawAtRandom();
  }
  return (
    <>
      {SHAPES.map((shape) => (
        <button key={shape.name} type="button" class="link" onClick={() => choose(shape)}>
          {shape.name}
        </button>
      ))}
    </>
  );
}

function Pager() {
  return (
    <div class="tiling-pager row">
      <IconButton icon="previous" label="Previous tiling" onClick={() => turnPage(-1)} />
      <span class="note" aria-live="polite">
        {page.value === undefined
          ? counted(pageCount.value, "tiling")
          : `${grouped(page.value + 1)} of ${grouped(pageCount.value)}`}
      </span>
      <IconButton icon="next" label="Next tiling" onClick={() => turnPage(1)} />
    </div>
  );
}
