// Steps through every tiling of a small board.
import { IconButton } from "../../ui/Icon.js";
import { grouped } from "../../ui/words.js";
import { page, pageCount, tilingWords, turnPage } from "./drawing.js";

export function Pager() {
  if (pageCount.value === 0) return null;
  return (
    <div class="row spread">
      <p class="note" aria-live="polite">
        {page.value === undefined
          ? `See each ${tilingWords()}`
          : `Showing ${tilingWords()} ${grouped(page.value + 1)} of ${grouped(pageCount.value)}`}
      </p>
      <div class="row">
        <IconButton icon="previous" label="Previous tiling" onClick={() => turnPage(-1)} />
        <IconButton icon="next" label="Next tiling" onClick={() => turnPage(1)} />
      </div>
    </div>
  );
}
