import "./player.css";
import { useComputed, useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { boardKind } from "../../board/kind.js";
import { Thumbnail } from "../../board/Thumbnail.js";
import type { Replay } from "../../engine/instance.js";
import { open } from "../../state/actions.js";
import { countMoves, moment, movesMade, puzzle, trail, unplayed } from "../../state/document.js";
import { metric } from "../../state/metric.js";
import { ask } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Dialog } from "../../ui/Dialog.js";
import { into, LabelledChoice } from "../../ui/Segmented.js";
import { counted } from "../../ui/words.js";
import { type Pasted, pastedIn } from "./pasted.js";
import { pause, seek, showMoves } from "./playback.js";
import { ReviewView, stretchesOf } from "./Review.js";
import { ExportButtons, LettersSwitch, letters, Outcome } from "./written.js";

const STARTS = [
  ["here", "this position"],
  ["origin", "the start"],
] as const;

const RULE =
  "U, D, L and R are up, down, left and right, and R2 is R twice. Words, arrows and the tiles’ labels work too. With several empty cells, put the row and column of the one to fill first: (2,3)R.";

/** Characters. A text box crawls with more, so a longer paste is checked without being shown. */
const LONGEST_SHOWN = 100_000;

/** Milliseconds in which the shortest solutions are looked for. */
const REVIEW_TIME = 30_000;

export function MovesDialog({ onClose }: { onClose(): void }) {
  const text = useSignal("");
  const start = useSignal<"here" | "origin">("here");
  const from = useComputed(() => (start.value === "here" ? moment.value : unplayed(puzzle.value)));
  const pick = useSignal(0);
  const pasted = useComputed(() =>
    text.value.length <= LONGEST_SHOWN ? pastedIn(text.value, pick.value, from.value.setup, letters.value) : undefined,
  );
  const board = useComputed(() => (pasted.value ? pasted.value.reading?.setup : from.value.setup));
  const written = useComputed(() => pasted.value?.moves ?? text.value);
  const [check, review] = useMemo(() => {
    pause();
    const checked = ask("quick", "readMoves", () =>
      board.value && text.value.trim() ? [board.value, written.value, letters.value] : undefined,
    );
    const reviewed = ask("review", "review", () => {
      const { reachesGoal, moves } = checked.result.value ?? {};
      return board.value && moves && reachesGoal ? [board.value, moves, metric.value, REVIEW_TIME] : undefined;
    });
    return [checked, reviewed];
  }, []);
  const [answer, replay] = [check.answer.value, check.result.value];
  const otherLetters = replay?.otherLetters;
  const { notation } = boardKind(puzzle.value.board);
  const isShown = text.value.length <= LONGEST_SHOWN;

  function paste(event: ClipboardEvent): void {
    const given = event.clipboardData?.getData("text") ?? "";
    if (given.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    text.value = given;
  }

  /** Plays the moves, or waits after so many steps. */
  function watch(checked: Replay, steps?: number): void {
    const [own, stretches] = [pasted.value?.reading?.setup, review.result.value && stretchesOf(review.result.value)];
    onClose();
    if (own) open(own);
    const script = { moves: checked.moves, caption: <Outcome replay={checked} />, stretches };
    showMoves(script, { from: own ? undefined : from.value, autoplay: steps === undefined });
    if (steps) seek(steps);
  }

  return (
    <Dialog title="Moves" onClose={onClose}>
      <label class="field">
        Paste or type moves to check them, alone or under their board
        <textarea
          class="moves-text"
          rows={4}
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
      {!pasted.value && <p class="note">{notation?.rule ?? RULE}</p>}
      <div class="stack">
        <LettersSwitch />
        {trail.value && !pasted.value && (
          <LabelledChoice label="Start from" choices={STARTS} chosen={start.value} onChoose={into(start)} />
        )}
      </div>
      {pasted.value && <PastedBoard pasted={pasted.value} pick={pick.value} onPick={into(pick)} />}
      <div class="moves-outcome stack" role="status">
        {answer.status === "failed" && <span class="bad">✕ {answer.message}</span>}
        {pasted.value?.refusal && <span class="bad">✕ {pasted.value.refusal}</span>}
        {replay && <Outcome replay={replay} />}
        {replay?.fault && <Pointer text={written.value} {...replay.fault} />}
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
      <AnswerView question={review}>
        {(found) => <ReviewView review={found} onShow={(steps) => replay && watch(replay, steps)} />}
      </AnswerView>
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

function PastedBoard({
  pasted: { names, reading },
  pick,
  onPick,
}: {
  pasted: Pasted;
  pick: number;
  onPick(pick: number): void;
}) {
  return (
    <div class="moves-board row">
      {reading && <Thumbnail board={reading.setup.board} label="The pasted board" width={84} />}
      <div class="stack">
        {names.length > 1 && (
          <select aria-label="Whose moves" value={pick} onChange={(event) => onPick(event.currentTarget.selectedIndex)}>
            {names.map((name, index) => (
              <option key={index} value={index}>
                {name}
              </option>
            ))}
          </select>
        )}
        {reading && (
          <p class="note">
            {["The moves start from this pasted board", ...reading.assumptions].join("; ")}.{" "}
            {reading.warnings.join(" ")}
          </p>
        )}
      </div>
    </div>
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
