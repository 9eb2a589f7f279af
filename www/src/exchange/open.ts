import { batch } from "@preact/signals";
import type { Link } from "../engine/instance.js";
import { open } from "../state/actions.js";
import { visit } from "../state/address.js";
import { ownDesk } from "../state/document.js";
import { navigate, params } from "../state/params.js";

/** Whether a parameter says how the page is shown where a link is opened, rather than what it shows. */
export const isLocal = ([key, value]: [string, string]): boolean =>
  key === "present" || (key === "view" && value === "embed");

/** Opens what came in, shown as the page is now. Back returns to whatever was going on. */
export function openLink({ setup, extras }: Link): void {
  batch(() => {
    // Even if slides have led to this very board, it becomes the puzzle.
    if (setup && ownDesk.state.value.trail) open(setup, ownDesk);
    visit({ setup, extras: [...extras.filter((extra) => !isLocal(extra)), ...[...params.value].filter(isLocal)] });
    navigate({});
  });
}
