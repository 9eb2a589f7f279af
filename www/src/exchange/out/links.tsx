// What the link and the embedded view have in common: the quiz switch, and the limits of an address.
import { addressOf } from "../../state/address.js";
import { setup } from "../../state/document.js";
import { download } from "../../ui/transfer.js";
import { isQuiz, quizChoice } from "../share.js";
import { fileName } from "./fileName.js";

export function QuizSwitch() {
  return (
    <label class="quiz-switch">
      <input
        type="checkbox"
        checked={isQuiz.value}
        onChange={(event) => {
          quizChoice.value = event.currentTarget.checked;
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
  const save = () =>
    download(fileName(setup.value.board, "txt", isQuiz.value ? "quiz" : "link"), `${addressOf(fragment)}\n`);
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
