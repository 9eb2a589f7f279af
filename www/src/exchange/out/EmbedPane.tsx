import { computed } from "@preact/signals";
import type { Layout } from "../../engine/instance.js";
import { addressOf, LONGEST_LINK } from "../../state/address.js";
import { escapeMarkup } from "../../ui/escapeMarkup.js";
import { type Shared, shared } from "../share.js";
import { CopyBox } from "./CopyBox.js";
import { LinkTo, LocalWarning, TaskSwitches } from "./links.js";

const embedded = computed((): Shared => {
  const quiz = shared.value.extras.filter(([key]) => key === "quiz");
  return { ...shared.value, extras: [["view", "embed"], ...quiz] };
});

/** Pixels: the frame's width, and the height of the verdict and buttons around the board. */
const [WIDTH, SURROUND] = [420, 130];

function snippet(fragment: string, { rows, cols }: Layout): string {
  const height = SURROUND + Math.round(WIDTH * Math.min(1, Math.max(0.4, (rows + 0.5) / cols)));
  const source = escapeMarkup(addressOf(fragment));
  return `<iframe src="${source}" title="Sliding puzzle" width="${WIDTH}" height="${height}" loading="lazy" style="border: 0; max-width: 100%"></iframe>`;
}

function Snippet({ fragment }: { fragment: string }) {
  if (fragment.length > LONGEST_LINK) {
    return <p class="callout">This board is too large for a link, so it cannot be embedded. Save a figure instead.</p>;
  }
  return (
    <>
      <CopyBox name="HTML" kind="address" text={snippet(fragment, shared.value.setup.board)}>
        <a href={addressOf(fragment)} target="_blank" rel="noopener">
          Try the embedded view
        </a>
      </CopyBox>
      <LocalWarning />
    </>
  );
}

export function EmbedPane() {
  return (
    <>
      <p>Paste this into a web page, and its readers can slide the board right there.</p>
      <TaskSwitches />
      <LinkTo shared={embedded.value}>{(fragment) => <Snippet fragment={fragment} />}</LinkTo>
    </>
  );
}
