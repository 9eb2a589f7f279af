// One line for each room, and one each for the tiles that are in none.
import type { HeldTiles, RoomRow, Verdict } from "../../../engine/instance.js";
import { counted } from "../../../ui/words.js";
import { RoomChip } from "../RoomChip.js";

/** Where one room holds every tile, there is no need to speak of rooms. */
export const isOneRoom = ({ rooms, trapped, still }: Verdict): boolean => rooms.length === 1 && !trapped && !still;

export function RoomTable({ verdict }: { verdict: Verdict }) {
  const { rooms, moreRooms, trapped, still } = verdict;
  // Against a goal with free cells, no room is right or wrong alone.
  const isJudged = !verdict.hasFreeCells;
  return (
    <table class="room-table" aria-label="Rooms">
      <tbody>
        {rooms.map((room) => (
          <RoomLine key={room.number} room={room} isJudged={isJudged} />
        ))}
        {moreRooms > 0 && (
          <tr>
            <td colSpan={2} class="note">
              and {counted(moreRooms, "more room")}
            </td>
          </tr>
        )}
        {trapped && <HeldLine name="Corridor" held={trapped} states={isJudged && ["in order", "out of order"]} />}
        {still && <HeldLine name="Never moving" held={still} states={isJudged && ["in place", "out of place"]} />}
      </tbody>
    </table>
  );
}

function RoomLine({ room, isJudged }: { room: RoomRow; isJudged: boolean }) {
  return (
    <tr>
      <th scope="row">
        <RoomChip room={room.number} /> {counted(room.tiles, "tile")}
        {room.kind === "ring" && " in a ring"}
      </th>
      <td>
        {room.swaps !== undefined && `${counted(room.swaps, "swap")} · `}
        {isJudged ? <Status isFine={room.inOrder} text={room.status} /> : room.status}
      </td>
    </tr>
  );
}

function HeldLine({
  name,
  held,
  states,
}: {
  name: string;
  held: HeldTiles;
  states: false | [fine: string, faulty: string];
}) {
  return (
    <tr>
      <th scope="row">
        {name}: {held.labels}
        {held.labels.endsWith(", …") && ` (${counted(held.tiles, "tile")})`}
      </th>
      <td>{states && <Status isFine={held.inOrder} text={states[held.inOrder ? 0 : 1]} />}</td>
    </tr>
  );
}

function Status({ isFine, text }: { isFine: boolean; text: string }) {
  return isFine ? <span>{text} ✓</span> : <strong class="bad">{text}</strong>;
}
