// How large the puzzle on the board is, and so what the cards can offer.
import { computed } from "@preact/signals";
import { CellKind, type Magnitude } from "../../engine/instance.js";
import { numeral, say } from "../../engine/words.js";
import { puzzle } from "../../state/document.js";
import { ask } from "../../state/query.js";
import { magnitude } from "../../ui/words.js";

/** A board has positions only once no cell is waiting for a piece. */
export const hasPositions = computed(() => !puzzle.value.board.cells.includes(CellKind.Free));

export const extent = ask("explore", "extent", () => (hasPositions.value ? [puzzle.value] : undefined));

/** Digits that fit on one line of a phone, in a headline. */
export const SHORT_DIGITS = 15;

export const spell = ({ digits, digitCount, log10 }: Magnitude): string =>
  digits && digitCount <= SHORT_DIGITS ? numeral(digits) : say("panel-about", { magnitude: magnitude(log10) });
