// Each room in its colour, and the tiles that are to blame.

import { useMemo } from "preact/hooks";
import { describeMarks } from "../../../board/describe.js";
import { type Layer, useMarks } from "../../../board/layers.js";
import type { TileVerdict } from "../../../engine/instance.js";
import { say } from "../../../engine/words.js";
import { setup, solving } from "../../../state/document.js";
import { isFramed } from "../../../state/fields.js";
import { latestOf } from "../../../state/query.js";
import { verdict } from "../queries.js";
import { TINTS, useSteadyTints } from "../tints.js";
import { blame, isOneRoom, roomTints, tellRoom } from "./marks.js";

export function RoomsOverlay() {
  const found = verdict.result.value;
  const latest = latestOf(verdict);
  const hasRooms = latest !== undefined && !isOneRoom(latest);
  const tints = useSteadyTints(found?.owners);
  const isWon = found?.solved && !hasRooms && solving.value !== undefined;

  const marks = useMemo((): Layer => {
    const blamed = found ? blame(found) : {};
    // Of a single room, the verdict has said all that is marked.
    const tell = (cell: number) =>
      hasRooms ? [tellRoom(tints, cell), ...describeMarks(setup.peek().board, blamed, cell)] : [];
    const won = isWon && { tints: new Int32Array(tints?.length ?? 0).fill(TINTS.finished) };
    return { ...roomTints(tints, hasRooms), ...blamed, ...won, tell };
  }, [tints, found, hasRooms, isWon]);
  useMarks("overlay", marks);

  // On the page, the verdict above says that there is just one room.
  return latest && (hasRooms || isFramed.value) ? <Caption found={latest} /> : null;
}

function Caption({ found: { rooms, trapped, reason, culprits, hasFreeCells } }: { found: TileVerdict }) {
  const hasRed = reason.kind === "confined" && culprits.length > 0;
  return (
    <p class="note">
      {hasRed && say(hasFreeCells ? "rooms-key-red-subject" : "rooms-key-red-stuck")}{" "}
      {rooms.length > 0 && say("rooms-key-mixing")} {trapped && say("rooms-key-uncoloured")}
    </p>
  );
}
