import { run } from "../../../engine/lanes.js";
import { rearrange } from "../../../state/actions.js";
import { setup } from "../../../state/document.js";
import { complain, notify } from "../../../state/notices.js";

/** Makes the few swaps that turn the board into a solvable one, as one step that can be undone. */
export async function makeSolvable(): Promise<void> {
  const broken = setup.value;
  try {
    const { board, swaps, text } = await run("verdict", "repair", [broken]);
    if (setup.value !== broken) return;
    rearrange(board, swaps.length === 2 ? Uint32Array.of(...swaps, ...swaps.toReversed()) : undefined);
    notify(`${text} Undo takes it back.`);
  } catch (thrown) {
    complain(thrown);
  }
}
