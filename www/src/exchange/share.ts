// What goes out, one click on Share, and the dialog that takes over when a click is not enough.
import { batch, computed, signal } from "@preact/signals";
import type { Setup } from "../engine/instance.js";
import { run } from "../engine/lanes.js";
import type { Link } from "../engine/link.js";
import { only } from "../engine/link.js";
import { say } from "../engine/words.js";
import { toShare } from "../state/address.js";
import { setup } from "../state/document.js";
import { fields } from "../state/fields.js";
import { addressOf, fragmentOf, LONGEST_LINK } from "../state/links.js";
import { notice, notify } from "../state/notices.js";
import { copy } from "../ui/transfer.js";

export type Pane = "link" | "text" | "figure" | "embed" | "shelf";

/** What the dialog shows; nothing while it is closed. */
export const pane = signal<Pane | undefined>(undefined);

/** Chosen in the dialog, and only for as long as that is open. */
export const subject = signal<"puzzle" | "position">("puzzle");

export function showPane(next: Pane | undefined): void {
  batch(() => {
    // An error is about the pane in which it arose.
    if (pane.value && notice.value?.isError) notice.value = undefined;
    if (!next) subject.value = "puzzle";
    pane.value = next;
  });
}

/** The board and goal that go into a link, a text or the shelf. */
export const outgoing = computed(() => (subject.value === "position" ? setup.value : toShare.value.setup));

/** The switches for a quiz or a challenge. They govern every link that goes out, and never change the page. */
export const taskChoice = signal<{ task?: "quiz" | "challenge"; title?: string } | undefined>(undefined);
export const sharedTask = computed((): NonNullable<typeof taskChoice.value> => {
  const { quiz, play, title } = fields.value;
  return taskChoice.value ?? { task: quiz ? "quiz" : play ? "challenge" : undefined, title };
});

export interface Shared {
  link: Link & { setup: Setup };
  /** To be replayed. */
  moves?: Uint32Array;
}

/** It names a language only if the opened link did, so that each reader otherwise gets their own. */
export const shared = computed((): Shared => {
  const { task, title } = sharedTask.value;
  const own = { ...only(fields.value, "puzzle"), title, lang: fields.value.lang, setup: outgoing.value };
  const par = taskChoice.value ? undefined : fields.value.par;
  if (task) return { link: task === "quiz" ? { ...own, quiz: true } : { ...own, play: true, par } };
  const link = { ...fields.value, ...own, quiz: undefined, play: undefined, par: undefined, present: undefined };
  return { link: { ...link, moves: undefined }, moves: subject.value === "puzzle" ? toShare.value.moves : undefined };
});

export async function fragmentFor({ link, moves }: Shared): Promise<string> {
  if (!moves?.length) return fragmentOf(link);
  return fragmentOf({ ...link, moves: await run("quick", "writeMoves", [link.setup, moves, "tile"]) });
}

/** Characters after which chat programs cut a message. */
const LONGEST_MESSAGE = 2000;

export const chatWarning = (address: string): string | undefined =>
  address.length > LONGEST_MESSAGE ? say("share-chat-may-cut", { count: address.length }) : undefined;

export const photoWarning = computed(() => (fields.value.picture === "own" ? say("share-photo-left-out") : undefined));

const COPIED = {
  quiz: "share-quiz-copied",
  challenge: "share-challenge-copied",
  replay: "share-replay-copied",
  link: "link-copied",
} as const;

export async function share(): Promise<void> {
  const copied = COPIED[sharedTask.value.task ?? (shared.value.moves?.length ? "replay" : "link")];
  const isMoved = !shared.value.moves?.length && outgoing.value !== setup.value;
  const address = fragmentFor(shared.value).then((fragment) =>
    // The dialog offers a file instead.
    fragment.length > LONGEST_LINK ? void showPane("link") : addressOf(fragment),
  );
  if (!(await copy(address, copied))) return;
  const remarks = [isMoved && say("share-opens-as-set"), photoWarning.value, chatWarning((await address) ?? "")];
  notify([say(copied), ...remarks].filter(Boolean).join(" "));
}
