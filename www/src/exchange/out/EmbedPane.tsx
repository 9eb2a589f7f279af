import { computed } from "@preact/signals";
import type { Layout } from "../../engine/instance.js";
import { say } from "../../engine/words.js";
import { addressOf, LONGEST_LINK } from "../../state/links.js";
import { escapeMarkup } from "../../ui/escapeMarkup.js";
import { type Shared, shared } from "../share.js";
import { CopyBox } from "./CopyBox.js";
import { LinkTo, LocalWarning, TaskSwitches } from "./links.js";

const embedded = computed((): Shared => ({ ...shared.value, link: { ...shared.value.link, view: "embed" } }));

/** Pixels: the frame's width, and the height of the verdict and buttons around the board. */
const [WIDTH, SURROUND] = [420, 130];

function snippet(fragment: string, { rows, cols }: Layout): string {
  const height = SURROUND + Math.round(WIDTH * Math.min(1, Math.max(0.4, (rows + 0.5) / cols)));
  const source = escapeMarkup(addressOf(fragment));
  return `<iframe src="${source}" title="${escapeMarkup(say("embed-frame-title"))}" width="${WIDTH}" height="${height}" loading="lazy" style="border: 0; max-width: 100%"></iframe>`;
}

function Snippet({ fragment }: { fragment: string }) {
  if (fragment.length > LONGEST_LINK) {
    return <p class="callout">{say("embed-too-large")}</p>;
  }
  return (
    <>
      <CopyBox
        name="embed-html"
        copied="embed-copied"
        kind="address"
        text={snippet(fragment, shared.value.link.setup.board)}
      >
        <a href={addressOf(fragment)} target="_blank" rel="noopener">
          {say("embed-try")}
        </a>
      </CopyBox>
      <LocalWarning />
    </>
  );
}

export function EmbedPane() {
  return (
    <>
      <p>{say("embed-use")}</p>
      <TaskSwitches />
      <LinkTo shared={embedded}>{(fragment) => <Snippet fragment={fragment} />}</LinkTo>
    </>
  );
}
