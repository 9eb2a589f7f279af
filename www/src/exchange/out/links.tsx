// What the link and the embedded view have in common: the quiz switch, and the limits of an address.
import { computed, signal } from "@preact/signals";
import { addressOf } from "../../state/address.js";
import { setup } from "../../state/document.js";
import { ask, type Question } from "../../state/question.js";
import { quiz } from "../../state/secrecy.js";
import { download } from "../../ui/transfer.js";
import { fileName } from "./fileName.js";

/** Until it is touched, the switch follows the page. It never changes the page. */
const chosen = signal<boolean | undefined>(undefined);
const isQuiz = computed(() => chosen.value ?? quiz.value === "1");

/** The fragment for the present board with these parameters, and the quiz as the switch says. */
export function askForLink(fields: () => Iterable<[string, string]>): Question<string> {
  const extras = computed(() => {
    const all = new Map(fields());
    if (isQuiz.value) all.set("quiz", "1");
    else all.delete("quiz");
    return [...all];
  });
  return ask("quick", "toLink", () => [setup.value, extras.value]);
}

export function QuizSwitch() {
  return (
    <label class="quiz-switch">
      <input
        type="checkbox"
        checked={isQuiz.value}
        onChange={(event) => {
          chosen.value = event.currentTarget.checked;
        }}
      />
      <span>
        Make it a quiz <span class="note">The answers stay hidden until a guess is made.</span>
      </span>
    </label>
  );
}

/** The file holds the link itself: it is compressed, has a checksum, and leaves nothing to be guessed. */
export function SaveLinkButton({ fragment, isPrimary }: { fragment: string; isPrimary?: boolean }) {
  const save = () => download(fileName(setup.value.board, "txt"), `${addressOf(fragment)}\n`);
  return (
    <button type="button" class={isPrimary ? "primary" : undefined} onClick={save}>
      Save as a file
    </button>
  );
}

export function LocalWarning() {
  if (!/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)) return null;
  return <p class="note">slidelab is running on this computer only. For other devices, put it on a web site first.</p>;
}
