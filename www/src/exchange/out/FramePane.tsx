import type { Link } from "../../engine/link.js";
import { say } from "../../engine/words.js";
import { addressOf, LONGEST_LINK } from "../../state/links.js";
import { escapeMarkup } from "../../ui/escapeMarkup.js";
import { FRAME_ALLOW, FRAME_SANDBOX, frameSize } from "../frame.js";
import { CopyBox } from "./CopyBox.js";
import { LocalWarning } from "./warnings.js";

function snippet(link: Link, fragment: string): string {
  const attributes = {
    src: addressOf(fragment),
    title: link.title || say("embed-frame-title"),
    ...frameSize(link),
    loading: "lazy",
    allow: FRAME_ALLOW,
    sandbox: FRAME_SANDBOX,
    style: "border: 0; max-width: 100%",
  };
  const written = Object.entries(attributes).map(([name, value]) => `${name}="${escapeMarkup(String(value))}"`);
  return `<iframe ${written.join(" ")}></iframe>`;
}

export function FramePane({ link, fragment }: { link: Link; fragment: string }) {
  if (fragment.length > LONGEST_LINK) return <p class="callout">{say("embed-too-large")}</p>;
  return (
    <>
      <p class="note">{say("embed-use")}</p>
      <CopyBox name="embed-html" copied="embed-copied" kind="address" text={snippet(link, fragment)} />
      <LocalWarning />
    </>
  );
}
