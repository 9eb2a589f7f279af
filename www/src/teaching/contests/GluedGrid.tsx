// Glued Grid: the rooms and their parities.
import { verdict } from "../../kinds/tiles/question.js";
import { RoomTable } from "../../kinds/tiles/verdict/RoomTable.js";
import { setup } from "../../state/document.js";
import { ask } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { counted } from "../../ui/words.js";
import { Shortcut } from "./Shortcut.js";

const shortcut = ask("quick", "oneParity", () => [setup.value]);

export function GluedGrid() {
  return (
    <>
      <AnswerView question={verdict}>
        {(found) => (
          <ol class="method-steps">
            <li>
              Treat glued tiles as walls, and cut the board wherever one cell is the only way through. That leaves{" "}
              <strong>{counted(found.rooms.length + found.moreRooms, "room")}</strong>, and no tile ever changes rooms.
            </li>
            <li>
              In thought, walk the empty cell home. Each room must then hold its own tiles: an even number of swaps from
              the goal or, on a ring, in the goal’s order. Every other tile must be home.
              <RoomTable verdict={found} />
            </li>
            <li>
              So the answer is <strong>{found.solvable ? "possible" : "impossible"}</strong>.
            </li>
          </ol>
        )}
      </AnswerView>
      <AnswerView question={shortcut}>
        {(found) =>
          found && (
            <Shortcut name="one parity for all that the empty cell can get to" isRight={found.isRight}>
              {found.text} So it says “{found.saysSolvable ? "possible" : "impossible"}”.
            </Shortcut>
          )
        }
      </AnswerView>
    </>
  );
}
