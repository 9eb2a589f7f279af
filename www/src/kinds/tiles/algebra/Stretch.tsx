// What any stretch of moves does: of those in the player while it is open, and otherwise of those made so far.

import { computed, signal } from "@preact/signals";
import { say } from "../../../engine/words.js";
import { movesMade, puzzle, replay } from "../../../state/document.js";
import { ask } from "../../../state/query.js";
import { AnswerView } from "../../../ui/AnswerView.js";
import { rich } from "../../../ui/rich.js";
import { Written } from "./Written.js";

const start = computed(() => replay.value?.from.setup ?? puzzle.value);
const moves = computed(() => replay.value?.moves ?? movesMade());
const count = computed(() => moves.value.length / 2);

/** As typed, counted from 1. An empty field is the first move, or the last. */
const [first, last] = [signal(""), signal("")];

const range = computed(() => {
  const [from, to] = [Number(first.value || 1), Number(last.value || count.value)];
  const isInside = Number.isInteger(from) && Number.isInteger(to) && 1 <= from && from <= to && to <= count.value;
  return isInside ? { upTo: moves.value.slice(0, 2 * to), skipped: from - 1 } : undefined;
});

const stretch = ask(
  "quick",
  "permutationOfMoves",
  () => range.value && [start.value, range.value.upTo, range.value.skipped],
);

export function Stretch() {
  if (count.value === 0) return null;
  const field = (label: string, typed: typeof first, otherwise: number) => (
    <input
      type="number"
      aria-label={label}
      min={1}
      max={count.value}
      placeholder={String(otherwise)}
      value={typed.value}
      onInput={(event) => {
        typed.value = event.currentTarget.value;
      }}
    />
  );
  return (
    <>
      <h3>{say(replay.value ? "stretch-of-player" : "stretch-of-own")}</h3>
      <div class="row stretch">
        {rich("stretch-range", {
          first: field(say("stretch-first"), first, 1),
          last: field(say("stretch-last"), last, count.value),
        })}
      </div>
      {!range.value && <p class="note">{say("stretch-outside", { count: count.value })}</p>}
      <AnswerView query={stretch}>{(found) => <Written permutation={found} />}</AnswerView>
      <p class="note">{say("stretch-key")}</p>
    </>
  );
}
