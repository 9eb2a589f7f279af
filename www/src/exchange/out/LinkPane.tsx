import { addressOf, LONGEST_LINK } from "../../state/address.js";
import { download } from "../../ui/transfer.js";
import { chatWarning, outgoing, shared, sharedTask } from "../share.js";
import { CopyBox } from "./CopyBox.js";
import { fileName } from "./fileName.js";
import { LinkTo, LocalWarning, TaskSwitches } from "./links.js";
import { QrCode } from "./QrCode.js";

function Link({ fragment }: { fragment: string }) {
  const address = addressOf(fragment);
  const warning = chatWarning(address);
  const isTooLong = fragment.length > LONGEST_LINK;
  // The file holds the link itself: it is compressed, has a checksum, and leaves nothing to be guessed.
  const save = () => download(fileName(outgoing.value.board, "txt", sharedTask.value.task ?? "link"), `${address}\n`);
  const saveButton = (
    <button type="button" class={isTooLong ? "primary" : undefined} onClick={save}>
      Save as a file
    </button>
  );
  if (isTooLong) {
    return (
      <>
        <p class="callout">
          {shared.value.moves ? "With its replay, this" : "This"} board is too large for a link, so send it as a file.
          The file opens with “Paste or open…”.
        </p>
        <div class="row">{saveButton}</div>
      </>
    );
  }
  return (
    <>
      <CopyBox name="Link" kind="address" text={address}>
        {saveButton}
      </CopyBox>
      {warning && <p class="callout">This link is long. {warning}</p>}
      <QrCode address={address} />
      <LocalWarning />
    </>
  );
}

export function LinkPane() {
  return (
    <>
      <TaskSwitches />
      <LinkTo shared={shared.value}>{(fragment) => <Link fragment={fragment} />}</LinkTo>
    </>
  );
}
