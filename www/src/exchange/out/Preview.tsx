// What the other person will see: the page itself, opened at their link.
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../engine/words.js";
import { addressOf } from "../../state/links.js";
import { PREVIEW } from "../../state/stored.js";

/** Pixels. */
const WIDTH = 250;

interface Props {
  fragment: string;
  /** Of the screen or the frame that it is seen in. */
  size: { width: number; height: number };
}

export function Preview({ fragment, size: { width, height } }: Props) {
  const frame = useRef<HTMLIFrameElement>(null);
  // A new `src` would be an entry of the tab's history.
  useLayoutEffect(() => frame.current?.contentWindow?.location.replace(addressOf(fragment)), [fragment]);
  const scale = WIDTH / width;
  return (
    <figure class="preview stack">
      <div style={{ width: `${WIDTH}px`, height: `${height * scale}px` }}>
        <iframe
          ref={frame}
          name={PREVIEW}
          title={say("preview-title")}
          inert
          {...{ width, height }}
          style={{ scale: `${scale}` }}
        />
      </div>
      <figcaption class="note">
        {say("preview-title")}
        {" · "}
        <a href={addressOf(fragment)} target="_blank" rel="noopener">
          {say("preview-try")}
        </a>
      </figcaption>
    </figure>
  );
}
