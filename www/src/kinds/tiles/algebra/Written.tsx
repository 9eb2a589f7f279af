// One permutation in cycle notation, with its sign and order.

import type { WrittenPermutation } from "../../../engine/instance.js";
import { type PlainId, say } from "../../../engine/words.js";
import { copy } from "../../../ui/transfer.js";

/** Characters that are shown. A copy has them all. */
const LONGEST = 240;

function shapeOf({ lengths }: WrittenPermutation): PlainId | undefined {
  if (lengths.length === 0) return "permutation-identity";
  if (lengths.length > 1) return undefined;
  return lengths[0] === 2 ? "permutation-swap" : lengths[0] === 3 ? "permutation-three-cycle" : undefined;
}

export function Written({ permutation }: { permutation: WrittenPermutation }) {
  const { text, swaps, sign, order, hasSharedNames } = permutation;
  const shape = shapeOf(permutation);
  return (
    <div class="permutation">
      <div class="row spread">
        <code>{text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text}</code>
        <button type="button" class="link note" onClick={() => copy(text, "algebra-cycles-copied")}>
          {say("copy")}
        </button>
      </div>
      <p class="note">
        {shape && say(shape)} {say(sign > 0 ? "permutation-even" : "permutation-odd", { swaps })}{" "}
        {say("permutation-order", { order: { digits: order } })}{" "}
        {hasSharedNames && swaps > 0 && say("permutation-twins")}
      </p>
    </div>
  );
}
