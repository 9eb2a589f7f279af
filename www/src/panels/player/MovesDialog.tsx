import { boardKind } from "../../board/kind.js";
import "./player.css";
import { useComputed, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Replay } from "../../engine/instance.js";
import { countMoves, moment, movesMade, puzzle, trail, unplayed } from "../../state/document.js";
import { ask } from "../../state/question.js";
import { Dialog } from "../../ui/Dialog.js";
import { into, LabelledChoice } from "../../ui/Segmented.js";
import { counted } from "../../ui/words.js";
import { pause, showMoves } from "./playback.js";
import { ExportButtons, LettersSwitch, letters, Outcome } from "./written.js";

const STARTS = [
  ["here", "this position"],
  ["origin", "the start"],
] as const;

const RULE =
  "U, D, L and R are up, down, left and right, and R2 is R twice. Words, arrows and the tiles’ labels work too. With several empty cells, put the row and column of the one to fill first: (2,3)R.";

/** Characters. A text box crawls with more, so a longer paste is checked without being shown. */
const LONGEST_SHOWN = 100_000;

export function MovesDialog({ onClose }: { onClose(): void }) {
  const text = useSignal("");
  const start = useSignal<"here" | "origin">("here");
  const from = useComputed(() => (start.value === "here" ? moment.value : unplayed(puzzle.value)));
  const check = useMemo(() => {
    pause();
    return ask("quick", "readMoves", () =>
      text.value.trim() ? [from.value.setup, text.value, letters.value] : undefined,
    );
  }, []);
  const [answer, replay] = [check.answer.value, check.result.value];
  const otherLetters = replay?.otherLetters;
  const { notation } = boardKind(puzzle.value.board);
  const isShown = text.value.length <= LONGEST_SHOWN;

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    text.value = pasted;
  }

  function watch(checked: Replay): void {
    onClose();
    showMoves({ moves: checked.moves, caption: <Outcome replay={checked} /> }, { from: from.value, autoplay: true });
  }

  return (
    <Dialog title="Moves" onClose={onClose}>
      <label class="field">
        Paste or type moves to check them
        <textarea
          class="moves-text"
          rows={3}
          autofocus
          spellcheck={false}
          autocapitalize="characters"
          placeholder={isShown ? (notation?.example ?? "R2ULD") : `${counted(text.value.length, "character")} pasted`}
          value={isShown ? text.value : ""}
          onPaste={paste}
          onInput={(event) => {
            text.value = event.currentTarget.value;
          }}
        />
      </label>
      <p class="note">{notation?.rule ?? RULE}</p>
      <div class="stack">
        <LettersSwitch />
        {trail.value && (
          <LabelledChoice label="Start from" choices={STARTS} chosen={start.value} onChoose={into(start)} />
        )}
      </div>
      <div class="moves-outcome stack" role="status">
        {answer.status === "failed" && <span class="bad">✕ {answer.message}</span>}
        {replay && <Outcome replay={replay} />}
        {replay?.fault && <Pointer text={text.value} {...replay.fault} />}
        {otherLetters && (
          <p>
            {!replay.fault && replay.hint}{" "}
            <button type="button" class="link" onClick={() => into(letters)(otherLetters)}>
              Read them that way
            </button>
          </p>
        )}
      </div>
      <div class="row">
        <button type="button" class="primary" disabled={!replay?.moves.length} onClick={() => replay && watch(replay)}>
          {replay?.fault ? "Play up to there" : "Play them"}
        </button>
      </div>
      {trail.value && (
        <div class="moves-made stack">
          <h3>The {counted(countMoves(movesMade()), "move")} made so far</h3>
          <div class="row">
            <ExportButtons start={puzzle.value} moves={() => movesMade()} onDone={onClose} />
          </div>
        </div>
      )}
    </Dialog>
  );
}

/** The faulty move among its neighbours. */
function Pointer({ text, start, end }: { text: string; start: number; end: number }) {
  const AROUND = 14;
  return (
    <code class="moves-text">
      {start > AROUND && "…"}
      {text.slice(Math.max(0, start - AROUND), start)}
      <mark>{text.slice(start, Math.min(end, start + AROUND))}</mark>
      {text.slice(end, end + AROUND)}
      {end + AROUND < text.length && "…"}
    </code>
  );
}
