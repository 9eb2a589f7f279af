import { edit } from "../../state/actions.js";
import { setup } from "../../state/document.js";
import { chooseTool } from "../../state/editor.js";
import { LabelledChoice } from "../../ui/Segmented.js";

const RULES = [
  ["blocks", "Free blocks"],
  ["cars", "Cars"],
] as const;

export function Building() {
  const rules = setup.value.board.variant ?? "blocks";
  const clear = () => {
    edit("clear");
    chooseTool("draw");
  };
  return (
    <>
      <LabelledChoice label="Rules" choices={RULES} chosen={rules} onChoose={(variant) => edit({ variant })} />
      {rules === "cars" && <p class="note">A straight piece is a car: it slides only along its length.</p>}
      <button type="button" class="link note" onClick={clear}>
        Take all the pieces away
      </button>
    </>
  );
}
