// Handing text and files to the user.

import { signal } from "@preact/signals";
import { type PlainId, say } from "../engine/words.js";
import { complain, notify } from "../state/notices.js";

/** What the browser would not copy, for `CopyByHand` to show. */
export const uncopied = signal<string | undefined>(undefined);

/**
 * Copies, says `copied`, and gives whether it did. Call it in the click itself, with a promise if the text is not
 * ready: Safari allows no writing after a wait. A promise of nothing copies nothing, and a rejected one is complained of.
 */
export async function copy(content: string | Promise<string | undefined>, copied: PlainId): Promise<boolean> {
  const blob = Promise.resolve(content).then((text) =>
    text === undefined ? Promise.reject() : new Blob([text], { type: "text/plain" }),
  );
  const write = async () => navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
  const outcomes = Promise.allSettled([write(), blob]);
  const text = await Promise.resolve(content).catch(complain);
  if (typeof text !== "string") return false;
  const isCopied = (await outcomes)[0].status === "fulfilled";
  if (isCopied) notify(say(copied));
  else uncopied.value = text;
  return isCopied;
}

/** By extension. iOS adds `.txt` to the name of any plain text, so other files must not be called that. */
const TYPES: Record<string, string> = { txt: "text/plain", csv: "text/csv", json: "application/json" };

export function download(name: string, content: Blob | string): void {
  const type = TYPES[name.replace(/.*\./, "")] ?? "application/octet-stream";
  // Without a byte-order mark, Excel misreads what is not ASCII.
  const mark = type === "text/csv" && /\P{ASCII}/u.test(String(content)) ? "\ufeff" : "";
  const blob = typeof content === "string" ? new Blob([mark, content], { type }) : content;
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
