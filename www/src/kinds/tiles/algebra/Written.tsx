// One permutation in cycle notation, with its sign and order.
import type { WrittenPermutation } from "../../../engine/instance.js";
import { copy } from "../../../ui/transfer.js";
import { counted, grouped } from "../../../ui/words.js";

/** Characters that are shown. A copy has them all. */
const LONGEST = 240;

function shapeOf({ lengths }: WrittenPermutation): string {
  if (lengths.length === 0) return "Nothing changes. ";
  if (lengths.length > 1) return "";
  return lengths[0] === 2 ? "One swap. " : lengths[0] === 3 ? "A three-cycle. " : "";
}

export function Written({ permutation }: { permutation: WrittenPermutation }) {
  const { text, swaps, sign, order, hasSharedNames } = permutation;
  return (
    <div class="permutation">
      <div class="row spread">
        <code>{text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text}</code>
        <button type="button" class="link note" onClick={() => copy(text, "Cycles")}>
          Copy
        </button>
      </div>
      <p class="note">
        {shapeOf(permutation)}
        {sign > 0 ? "Even" : "Odd"} ({counted(swaps, "swap")}), so its sign is {sign > 0 ? "+1" : "−1"}. Its order is{" "}
        {grouped(order)}.{hasSharedNames && swaps > 0 && " Twins and empty cells are counted as if they all differed."}
      </p>
    </div>
  );
}
