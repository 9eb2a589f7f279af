// Putting a random position on the board.
import type { Layout, Setup } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { freshSeed, rearrange } from "../../state/actions.js";
import { goal, mismatch, setup } from "../../state/document.js";
import { announce, complain } from "../../state/notices.js";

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

/** Whatever slides can make of this can be solved. */
export function atGoal(): Setup {
  if (mismatch.value) throw new Error(mismatch.value);
  return { ...setup.value, board: goal.value ?? setup.value.board };
}

export function ScrambleButton() {
  const draw = async () => run("quick", "scramble", [atGoal(), freshSeed()]);
  const scramble = () => rearrangeTo(draw(), () => announce("Scrambled."));
  return (
    <button type="button" title="Mix the board so that it can be solved" onClick={scramble}>
      Scramble
    </button>
  );
}
