// The first board asks its question, and offers the only way to answer it.
import { batch, computed } from "@preact/signals";
import { focusBoard } from "../../board/ReaderGrid.js";
import { say } from "../../engine/words.js";
import { linkedBoard } from "../../state/actions.js";
import { isLaboratory } from "../../state/activity.js";
import { puzzle, sameSetup } from "../../state/document.js";
import { chooseTool, isBuilding } from "../../state/editor.js";
import { fields, setFields } from "../../state/fields.js";
import "./dare.css";

export const FIRST_BOARD = "#b=1,2,3,4/5,6,7,8/9,10,11,12/13,15,14,.";

const firstBoard = computed(() => linkedBoard(FIRST_BOARD));

/** A picture has no 14 and 15, and a title asks its own question. */
export const isDare = computed(() => {
  const { title, picture } = fields.value;
  return isLaboratory.value && !isBuilding.value && !title && !picture && sameSetup(puzzle.value, firstBoard.value);
});

export function Dare() {
  if (!isDare.value || fields.value.coach) return null;
  return (
    <p class="dare">
      <span class="note">{say("dare-what")}</span>
      <strong>{say("dare-question")}</strong>
    </p>
  );
}

/** Swap then stays beside Slide, so that the meter can be tried with both. */
export function LiftButton() {
  if (!isDare.value || fields.value.swap) return null;
  const lift = () =>
    batch(() => {
      setFields({ swap: true });
      chooseTool("swap");
      focusBoard();
    });
  return (
    <button type="button" onClick={lift}>
      {say("dare-lift")}
    </button>
  );
}
