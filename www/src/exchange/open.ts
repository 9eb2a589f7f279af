import { batch } from "@preact/signals";
import type { Link } from "../engine/link.js";
import { open } from "../state/actions.js";
import { visit } from "../state/address.js";
import { ownDesk } from "../state/document.js";
import { fields, navigate } from "../state/fields.js";

/** Opens what came in, shown as the page is now. Back returns to whatever was going on. */
export function openLink(link: Link): void {
  batch(() => {
    // Even if slides have led to this very board, it becomes the puzzle.
    if (link.setup && ownDesk.state.value.trail) open(link.setup, ownDesk);
    visit({ ...link, present: fields.value.present, view: link.view === "embed" ? undefined : link.view });
    navigate({});
  });
}
