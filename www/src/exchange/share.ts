// One click on Share, and the dialog that takes over when a click is not enough.
import { computed, signal } from "@preact/signals";
import { addressOf, fragmentOf, LONGEST_LINK } from "../state/address.js";
import { setup } from "../state/document.js";
import { notice, notify } from "../state/notices.js";
import { params } from "../state/params.js";
import { quiz } from "../state/secrecy.js";
import { copy } from "../ui/transfer.js";
import { grouped } from "../ui/words.js";
import { isLocal } from "./open.js";

export type Pane = "link" | "text" | "figure" | "embed" | "shelf";

/** What the dialog shows; nothing while it is closed. */
export const pane = signal<Pane | undefined>(undefined);

export function showPane(next: Pane | undefined): void {
  // A complaint made in one pane would make no sense outside it.
  if (pane.value && notice.value?.isError) notice.value = undefined;
  pane.value = next;
}

/** The quiz switch. It governs every link that goes out, and never changes the page. */
export const quizChoice = signal<boolean | undefined>(undefined);
export const isQuiz = computed(() => quizChoice.value ?? quiz.value === "1");

/** What a link says beside its board. A quiz says nothing else, since a replay or an overlay would give it away. */
export const sharedParams = computed((): [string, string][] =>
  isQuiz.value ? [["quiz", "1"]] : [...params.value].filter((extra) => !isLocal(extra) && extra[0] !== "quiz"),
);

/** Characters after which chat programs cut a message. */
const LONGEST_MESSAGE = 2000;

export const chatWarning = (address: string): string | undefined =>
  address.length > LONGEST_MESSAGE
    ? `It has ${grouped(address.length)} characters, so a chat program may cut it. A file is safer there.`
    : undefined;

export async function share(): Promise<void> {
  const what = isQuiz.value ? "Quiz link" : "Link";
  const address = fragmentOf(setup.value, sharedParams.value).then((fragment) =>
    // The dialog offers a file instead.
    fragment.length > LONGEST_LINK ? void showPane("link") : addressOf(fragment),
  );
  const warning = (await copy(address, what)) && chatWarning((await address) ?? "");
  if (warning) notify(`${what} copied. ${warning}`);
}
