// Keeps a mixed board from being a solved one, as one in twelve draws of the 2 × 2 would be.
import type { Layout } from "../../engine/instance.js";
import { withStarter } from "../../engine/stages.js";
import { mismatch, setup } from "../../state/document.js";

/** After so many draws, the goal is taken to be all that there is. */
const MOST_DRAWS = 30;

/** Added to the seed for each further draw. It is large, so that neighbouring seeds share no draws. */
const SEED_STEP = 2 ** 32;

/** Draws a position of the puzzle on screen until one is not at the goal. The same seed gives the same result. */
export async function offGoal<Drawn extends Layout | { board: Layout }>(
  seed: number,
  draw: (seed: number) => Promise<Drawn>,
): Promise<Drawn> {
  const [puzzle, hasUsableGoal] = [setup.peek(), !mismatch.peek()];
  const isSolved = (drawn: Layout | { board: Layout }) =>
    hasUsableGoal && withStarter((core) => core.isAtGoal({ ...puzzle, board: "board" in drawn ? drawn.board : drawn }));
  let drawn = await draw(seed);
  for (let count = 1; count < MOST_DRAWS && isSolved(drawn); count++) {
    drawn = await draw((seed + count * SEED_STEP) % Number.MAX_SAFE_INTEGER);
  }
  return drawn;
}
