// How large the puzzle on the board is, and so what the cards can offer.
import { computed } from "@preact/signals";
import { CellKind, type Magnitude } from "../../engine/instance.js";
import { kindOf } from "../../engine/layout.js";
import { origin } from "../../state/document.js";
import { ask } from "../../state/question.js";
import { grouped, magnitude } from "../../ui/words.js";

/** Dominoes have positions only once all are laid. */
export const hasPositions = computed(() => {
  const { mode, board } = origin.value;
  return mode === "tiles" || !board.cells.some((code) => kindOf(code) === CellKind.Free);
});

export const extent = ask("explore", "extent", () => (hasPositions.value ? [origin.value] : undefined));

/** Digits that fit on one line of a phone, in a headline. */
export const SHORT_DIGITS = 15;

export const spell = ({ digits, digitCount, log10 }: Magnitude): string =>
  digits && digitCount <= SHORT_DIGITS ? grouped(digits) : `about ${magnitude(log10)}`;

/** `181,440`, `about 10 trillion`: for a number that is given in full elsewhere. */
export function spellRoughly(count: Magnitude): string {
  if (count.digitCount <= 6 || count.digitCount > SHORT_DIGITS) return spell(count);
  return `about ${(10 ** count.log10).toLocaleString("en-US", { notation: "compact", compactDisplay: "long" })}`;
}
