// What goes out, one click on Share, and the dialog that takes over when a click is not enough.
import { batch, computed, signal } from "@preact/signals";
import type { Link, Setup } from "../engine/instance.js";
import { run } from "../engine/lanes.js";
import { say } from "../engine/words.js";
import { addressOf, fragmentOf, LONGEST_LINK, toShare } from "../state/address.js";
import { setup } from "../state/document.js";
import { notice, notify } from "../state/notices.js";
import { params } from "../state/params.js";
import { copy } from "../ui/transfer.js";
import { isLocal } from "./open.js";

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
  const { quiz, play, title } = Object.fromEntries(params.value);
  return taskChoice.value ?? { task: quiz === "1" ? "quiz" : play === "1" ? "challenge" : undefined, title };
});

export interface Shared {
  setup: Setup;
  extras: Link["extras"];
  /** To be replayed. */
  moves?: Uint32Array;
}

/** It names a language only if the opened link did, so that each reader otherwise gets their own. */
export const shared = computed((): Shared => {
  const { task, title } = sharedTask.value;
  if (task) {
    // A replay or an overlay would give it away.
    const extras = [...params.value].filter(
      ([key]) => ["picture", "numbers", "metric", "lang"].includes(key) || (key === "par" && !taskChoice.value),
    );
    if (task === "challenge" && title) extras.push(["title", title]);
    return { setup: outgoing.value, extras: [[task === "quiz" ? "quiz" : "play", "1"], ...extras] };
  }
  const extras = [...params.value].filter(
    (extra) => !isLocal(extra) && !["quiz", "play", "title", "par", "moves"].includes(extra[0]),
  );
  return { setup: outgoing.value, extras, moves: subject.value === "puzzle" ? toShare.value.moves : undefined };
});

export async function fragmentFor({ setup, extras, moves }: Shared): Promise<string> {
  if (!moves?.length) return fragmentOf(setup, extras);
  return fragmentOf(setup, [...extras, ["moves", await run("quick", "writeMoves", [setup, moves, "tile"])]]);
}

/** Characters after which chat programs cut a message. */
const LONGEST_MESSAGE = 2000;

export const chatWarning = (address: string): string | undefined =>
  address.length > LONGEST_MESSAGE ? say("share-chat-may-cut", { count: address.length }) : undefined;

export const photoWarning = computed(() =>
  params.value.get("picture") === "own" ? say("share-photo-left-out") : undefined,
);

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
