import { say } from "../../engine/words.js";
import { edit } from "../../state/actions.js";
import { setup } from "../../state/document.js";
import { chooseTool } from "../../state/editor.js";
import { LabelledChoice } from "../../ui/Segmented.js";

export function Building() {
  const rules = setup.value.board.variant ?? "blocks";
  const choices = [
    ["blocks", say("blocks-rules-free")],
    ["cars", say("blocks-rules-cars")],
  ] as const;
  const clear = () => {
    edit("clear");
    chooseTool("draw");
  };
  return (
    <>
      <LabelledChoice
        label={say("blocks-rules")}
        choices={choices}
        chosen={rules}
        onChoose={(variant) => edit({ variant })}
      />
      {rules === "cars" && <p class="note">{say("blocks-cars-rule")}</p>}
      <button type="button" class="link note" onClick={clear}>
        {say("blocks-clear")}
      </button>
    </>
  );
}
