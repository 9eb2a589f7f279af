import { say } from "../../engine/words.js";
import { addressOf, LONGEST_LINK } from "../../state/links.js";
import { download } from "../../ui/transfer.js";
import { outgoing, shared, sharedTask } from "../share.js";
import { CopyBox } from "./CopyBox.js";
import { fileName } from "./fileName.js";
import { LengthWarning, LinkTo, LocalWarning, TaskSwitches } from "./links.js";
import { QrCode } from "./QrCode.js";

function Link({ fragment }: { fragment: string }) {
  const address = addressOf(fragment);

  const isTooLong = fragment.length > LONGEST_LINK;
  // The file holds the link itself: it is compressed, has a checksum, and leaves nothing to be guessed.
  const save = () => download(fileName(outgoing.value.board, "txt", sharedTask.value.task ?? "link"), `${address}\n`);
  const saveButton = (
    <button type="button" class={isTooLong ? "primary" : undefined} onClick={save}>
      {say("uncopied-save")}
    </button>
  );
  if (isTooLong) {
    return (
      <>
        <p class="callout">{say(shared.value.moves ? "export-replay-too-large" : "export-board-too-large")}</p>
        <div class="row">{saveButton}</div>
      </>
    );
  }
  return (
    <>
      <CopyBox name="export-link" copied="link-copied" kind="address" text={address}>
        {saveButton}
      </CopyBox>
      <LengthWarning address={address} />
      <QrCode address={address} />
      <LocalWarning />
    </>
  );
}

export function LinkPane() {
  return (
    <>
      <TaskSwitches />
      <LinkTo shared={shared}>{(fragment) => <Link fragment={fragment} />}</LinkTo>
    </>
  );
}
