// What can be shown on a domino board: the holes' reach, each domino's direction, or the checkerboard.
import { computed } from "@preact/signals";
import { isAmong } from "../../board/describe.js";
import { type Layer, useMarks } from "../../board/layers.js";
import { isDominoHalf, kindAt } from "../../engine/layout.js";
import { say } from "../../engine/words.js";
import { setup } from "../../state/document.js";
import { isFramed, linked, setFields } from "../../state/fields.js";
import { Fold } from "../../ui/Fold.js";
import { Segmented } from "../../ui/Segmented.js";
import { directionAt } from "./paint.js";
import { hasHoles, holeReach } from "./queries.js";
import { isStuck, reachMarks } from "./still.js";

const CHOICES = [
  ["reach", "dominoes-show-reach"],
  ["directions", "dominoes-show-directions"],
  ["checkerboard", "overlay-checkerboard"],
] as const;

const linkedShow = linked("show");
const choices = computed(() => CHOICES.filter(([name]) => name !== "reach" || hasHoles.value));

/** The first choice is the default outside a frame, and pressing the chosen one shows nothing. */
const overlay = computed(() => {
  const chosen = choices.value.find(([name]) => name === linkedShow.value);
  return (chosen ?? (linkedShow.value === "none" || isFramed.value ? undefined : choices.value[0]))?.[0];
});

const reach = computed(() => {
  const found = overlay.value === "reach" ? holeReach.result.value : undefined;
  return found && isStuck(found) ? undefined : found;
});

function tellDirection(cell: number) {
  const { board } = setup.value;
  return [isDominoHalf(kindAt(board, cell)) && say("dominoes-cell-direction", { direction: directionAt(board, cell) })];
}

const marks = computed((): Layer | undefined => {
  if (overlay.value === "directions") return { directions: true, tell: tellDirection };
  if (overlay.value === "checkerboard") return { checkerboard: true };
  const found = reach.value;
  return (
    found && { ...reachMarks(found), tell: (cell) => [isAmong(found.cells, cell) && say("dominoes-cell-in-reach")] }
  );
});

export function DominoOverlays() {
  useMarks("overlay", marks.value);
  const named = choices.value.map(([name, id]) => [name, say(id)] as const);
  return (
    <Fold title={say("dominoes-show-title")} value={<span>{named.find(([name]) => name === overlay.value)?.[1]}</span>}>
      <Segmented
        label={say("overlay-choice")}
        choices={named}
        chosen={overlay.value}
        onChoose={(choice) => setFields({ show: choice === overlay.value ? "none" : choice })}
      />
    </Fold>
  );
}

/** What the overlay's marks mean, in words. */
export function OverlayLegend() {
  if (overlay.value === "directions") {
    return <p class="note">{say("dominoes-legend-directions")}</p>;
  }
  if (overlay.value === "checkerboard") return <p class="note">{say("dominoes-legend-checkerboard")}</p>;
  if (!reach.value) return null;
  const { cells, isComplete } = reach.value;
  return (
    <p class="note">
      {say(isComplete ? "dominoes-legend-reach" : "dominoes-legend-some-reach", { count: cells.length })}
    </p>
  );
}
