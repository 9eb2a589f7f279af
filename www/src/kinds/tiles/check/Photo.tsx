// A photo of the real puzzle, to copy from. It is neither stored nor sent.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../../../engine/words.js";
import { complain, notice } from "../../../state/notices.js";

const LONGEST_SIDE = 1200;

/** A data address, the only kind that the security policy allows. */
const photo = signal<string | undefined>(undefined);

async function take(file: File): Promise<void> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) return complain(say("check-photo-refused", { file: file.name }));
  const scale = Math.min(1, LONGEST_SIDE / Math.max(bitmap.width, bitmap.height));
  const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d")?.drawImage(bitmap, 0, 0, width, height);
  bitmap.close();
  notice.value = undefined;
  photo.value = canvas.toDataURL();
}

/** Takes a dropped or pasted file before the rest of the page hears of it. */
function listen(): () => void {
  const stop = new AbortController();
  function offer(event: DragEvent | ClipboardEvent): void {
    const file = ("dataTransfer" in event ? event.dataTransfer : event.clipboardData)?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void take(file);
  }
  for (const type of ["drop", "paste"] as const) addEventListener(type, offer, { capture: true, signal: stop.signal });
  return () => stop.abort();
}

export function PhotoButton() {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(listen, []);
  function choose({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const file = currentTarget.files?.[0];
    currentTarget.value = "";
    if (file) void take(file);
  }
  return (
    <>
      {/* Asked for an image, a phone offers its camera too. */}
      <input ref={input} type="file" accept="image/*" hidden onChange={choose} />
      <button type="button" class="quiet" title={say("check-photo-advice")} onClick={() => input.current?.click()}>
        {say("check-photo-add")}
      </button>
    </>
  );
}

export function Photo() {
  if (!photo.value) return null;
  const remove = () => {
    photo.value = undefined;
  };
  return (
    <div class="check-photo">
      <img src={photo.value} alt={say("check-photo")} draggable={false} />
      <button type="button" class="link" onClick={remove}>
        {say("check-photo-remove")}
      </button>
    </div>
  );
}
