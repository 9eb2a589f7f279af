// Glued Grid: the rooms and their parities.

import { say } from "../../engine/words.js";
import { RoomTable } from "../../kinds/tiles/verdict/RoomTable.js";
import { puzzle } from "../../state/document.js";
import { ask } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { rich } from "../../ui/rich.js";
import { Shortcut } from "./Shortcut.js";

const verdict = ask("quick", "verdict", () => [puzzle.value]);
const shortcut = ask("quick", "oneParity", () => [puzzle.value]);

export function GluedGrid() {
  return (
    <>
      <AnswerView query={verdict}>
        {(found) => (
          <ol class="method-steps">
            <li>{rich("contest-glued-rooms", { count: found.rooms.length + found.moreRooms })}</li>
            <li>
              {say("contest-glued-parities")}
              <RoomTable verdict={found} />
            </li>
            <li>{rich("contest-glued-answer", { solvable: found.solvable })}</li>
          </ol>
        )}
      </AnswerView>
      <AnswerView query={shortcut}>
        {(found) =>
          found && (
            <Shortcut name="shortcut-one-parity" isRight={found.isRight}>
              {found.text} {say("shortcut-one-parity-says", { solvable: found.saysSolvable })}
            </Shortcut>
          )
        }
      </AnswerView>
    </>
  );
}
