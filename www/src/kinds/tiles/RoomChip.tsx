import type { ComponentChildren } from "preact";
import { INK, tintOf } from "../../board/draw/palette.js";
import { lettersOf } from "../../board/marks.js";
import { say } from "../../engine/words.js";
import "./tiles.css";

/** A room's name, or other text, in the colour of that room's tiles. */
export function RoomChip({ room, children }: { room: number; children?: ComponentChildren }) {
  return (
    <span class="room-chip" style={{ background: tintOf(room).face, color: INK }}>
      {children ?? say("tiles-room-name", { room: lettersOf(room) })}
    </span>
  );
}
