// "Check my puzzle": a real puzzle is copied in, and handed to the laboratory.
import { batch } from "@preact/signals";
import { useState } from "preact/hooks";
import { numeral, say } from "../../../engine/words.js";
import { open } from "../../../state/actions.js";
import { build } from "../../../state/editor.js";
import { fields, navigate, replaceFields } from "../../../state/fields.js";
import { Dialog } from "../../../ui/Dialog.js";
import { Select } from "../../../ui/inputs.js";
import { LabelledChoice, Segmented } from "../../../ui/Segmented.js";
import { goOn, isWhole } from "./copy.js";
import { change, copiedSetup, copy, draft, resize, SIDES } from "./draft.js";
import { Entry } from "./Entry.js";
import { PhotoButton } from "./Photo.js";
import "./check.css";

const USUAL_SIDES = [3, 4, 5];
const OTHER = 0;

export function CheckDialog({ onClose }: { onClose(): void }) {
  const { rows, cols, goal } = draft.value;
  const { cells } = copy.value;
  const [isOtherSize, setIsOtherSize] = useState(rows !== cols || !USUAL_SIDES.includes(rows));
  const isBlank = cells.every((held) => held === null);
  const sides = SIDES.map((side) => [String(side), numeral(side)] as const);

  function chooseSize(side: number): void {
    setIsOtherSize(side === OTHER);
    if (side !== OTHER) resize(side, side);
  }

  function check(): void {
    batch(() => {
      open(copiedSetup());
      build(undefined);
      // The last board's title, picture and replay are not this puzzle's.
      replaceFields({ present: fields.value.present });
      navigate({ coach: "real" });
    });
    onClose();
  }

  return (
    <Dialog title={say("check-title")} onClose={onClose}>
      <div class="check-size row">
        <Segmented
          label={say("check-size")}
          choices={[
            ...USUAL_SIDES.map((side) => [side, say("size", { rows: side, columns: side })] as const),
            [OTHER, say("check-size-other")],
          ]}
          chosen={isOtherSize ? OTHER : rows}
          onChoose={chooseSize}
        />
        <PhotoButton />
        <button
          type="button"
          class="quiet"
          aria-disabled={isBlank}
          onClick={() => isBlank || change(() => goOn(cells.map(() => null)))}
        >
          {say("check-clear")}
        </button>
      </div>
      {isOtherSize && (
        <div class="check-sides row">
          <Select label={say("check-rows")} value={`${rows}`} choices={sides} onChange={(to) => resize(+to, cols)} />
          <Select label={say("check-columns")} value={`${cols}`} choices={sides} onChange={(to) => resize(rows, +to)} />
        </div>
      )}
      <Entry />
      <div class="check-finish">
        <LabelledChoice
          label={say("check-goal")}
          choices={[
            ["rows", say("check-goal-last")],
            ["blank-first", say("check-goal-first")],
          ]}
          chosen={goal}
          onChoose={(goal) => draft.update({ goal })}
        />
        <button type="button" class="primary" disabled={!isWhole(cells)} onClick={check}>
          {say("check-it")}
        </button>
      </div>
    </Dialog>
  );
}
