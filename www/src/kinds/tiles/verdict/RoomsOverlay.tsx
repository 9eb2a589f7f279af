// Each room in its colour, and the tiles that are to blame.
import { useMemo } from "preact/hooks";
import { useMarks } from "../../../board/layers.js";
import type { Marks } from "../../../board/marks.js";
import type { Verdict } from "../../../engine/instance.js";
import { latestOf } from "../../../state/question.js";
import { verdict } from "../question.js";
import { useSteadyTints } from "../tints.js";
import { isOneRoom } from "./RoomTable.js";

export function RoomsOverlay() {
  const found = verdict.result.value;
  const latest = latestOf(verdict);
  const hasRooms = latest !== undefined && !isOneRoom(latest);
  const tints = useSteadyTints(found?.owners);

  const marks = useMemo((): Marks => {
    const badges = hasRooms && tints ? { values: tints, isLettered: true } : undefined;
    return { tints, badges, ...(found && blame(found)) };
  }, [tints, found, hasRooms]);
  useMarks("overlay", marks);

  return hasRooms ? <p class="note">{caption(latest)}</p> : null;
}

function blame({ swapped, culprits, reason }: Verdict): Marks {
  return {
    arrows: swapped.map(([from, to]) => ({ from, to, tone: "bad", isTwoWay: true, label: "swapped" })),
    // An odd room or a ring is wrong as a whole, so only tiles that are shut in are singled out.
    outlines: reason.kind === "confined" ? [{ cells: culprits, tone: "bad" }] : [],
  };
}

function caption({ rooms, trapped, reason, culprits, hasFreeCells }: Verdict): string {
  const mixing = rooms.length > 0 ? "A tile can only take the place of another from its own room. " : "";
  const red = hasFreeCells
    ? "Red marks what the sentence above is about. "
    : "Tiles marked in red cannot get to their homes. ";
  const blamed = reason.kind === "confined" && culprits.length > 0 ? red : "";
  return blamed + mixing + (trapped ? "Uncoloured tiles cannot pass any tile." : "");
}
