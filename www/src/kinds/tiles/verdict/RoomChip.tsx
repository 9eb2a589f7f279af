import type { ComponentChildren } from "preact";
import { INK, tintOf } from "../../../board/draw/palette.js";
import "./verdict.css";

/** A, B … Z, AA, AB …, as the engine's sentences have them. */
export const roomName = (room: number): string =>
  (room < 26 ? "" : roomName(Math.floor(room / 26) - 1)) + String.fromCharCode(65 + (room % 26));

/** A room's name, or other text, in the colour of that room's tiles. */
export function RoomChip({ room, children }: { room: number; children?: ComponentChildren }) {
  return (
    <span class="room-chip" style={{ background: tintOf(room).face, color: INK }}>
      {children ?? `Room ${roomName(room)}`}
    </span>
  );
}
