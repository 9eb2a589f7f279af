// Putting a random position on the board.
import type { Layout } from "../../engine/instance.js";
import { rearrange } from "../../state/actions.js";
import { setup } from "../../state/document.js";
import { complain } from "../../state/notices.js";

/** Shows a position once it has been drawn, unless the board has changed in the meantime. */
export async function rearrangeTo<T extends Layout | { board: Layout }>(drawing: Promise<T>, tell: (drawn: T) => void) {
  const before = setup.peek();
  try {
    const drawn = await drawing;
    if (setup.peek() !== before) return;
    rearrange("board" in drawn ? drawn.board : drawn);
    tell(drawn);
  } catch (failure) {
    complain(failure);
  }
}
