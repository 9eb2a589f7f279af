// One click on Share, and the dialog that takes over when a click is not enough.
import { signal } from "@preact/signals";
import { addressOf, fragmentOf, LONGEST_LINK } from "../state/address.js";
import { setup } from "../state/document.js";
import { complain, notice, notify } from "../state/notices.js";
import { params } from "../state/params.js";
import { copy } from "../ui/transfer.js";
import { grouped } from "../ui/words.js";

export type Pane = "link" | "text" | "figure" | "embed" | "shelf";

/** What the dialog shows; nothing while it is closed. */
export const pane = signal<Pane | undefined>(undefined);

export function showPane(next: Pane | undefined): void {
  // A complaint made in one pane would make no sense outside it.
  if (pane.value && notice.value?.isError) notice.value = undefined;
  pane.value = next;
}

/** A link shown on a projector is opened on phones, so the presenting view stays behind. */
export const sharedParams = (): [string, string][] => [...params.value].filter(([key]) => key !== "present");

/** Characters after which chat programs cut a message. */
const LONGEST_MESSAGE = 2000;

export const chatWarning = (address: string): string | undefined =>
  address.length > LONGEST_MESSAGE
    ? `It has ${grouped(address.length)} characters, so a chat program may cut it. A file is safer there.`
    : undefined;

export async function share(): Promise<void> {
  try {
    const fragment = await fragmentOf(setup.value, sharedParams());
    const address = addressOf(fragment);
    const isCopied = fragment.length <= LONGEST_LINK && (await copy(address, "Link"));
    const warning = chatWarning(address);
    // The dialog offers a file, or the link to copy by hand.
    if (!isCopied) showPane("link");
    else if (warning) notify(`Link copied. ${warning}`);
  } catch (failure) {
    complain(failure);
  }
}
