// Steps through every tiling of a small board.

import { say } from "../../engine/words.js";
import { IconButton } from "../../ui/Icon.js";
import { kind, page, pageCount, turnPage } from "./drawing.js";

export function Pager() {
  if (pageCount.value === 0) return null;
  return (
    <div class="row spread">
      <p class="note" aria-live="polite">
        {page.value === undefined
          ? say("dominoes-see-each", { kind: kind.value })
          : say("dominoes-showing", { kind: kind.value, number: page.value + 1, total: pageCount.value })}
      </p>
      <div class="row">
        <IconButton icon="previous" label={say("dominoes-previous")} onClick={() => turnPage(-1)} />
        <IconButton icon="next" label={say("dominoes-next")} onClick={() => turnPage(1)} />
      </div>
    </div>
  );
}
