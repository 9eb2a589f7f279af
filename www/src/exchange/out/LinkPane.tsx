import { addressOf, LONGEST_LINK } from "../../state/address.js";
import { setup } from "../../state/document.js";
import { ask } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { chatWarning, sharedParams } from "../share.js";
import { CopyBox } from "./CopyBox.js";
import { LocalWarning, QuizSwitch, SaveLinkButton } from "./links.js";
import { QrCode } from "./QrCode.js";

const link = ask("quick", "toLink", () => [setup.value, sharedParams.value]);

function TooLarge({ fragment }: { fragment: string }) {
  return (
    <>
      <p class="callout">
        This board is too large for a link, so send it as a file. The file holds the board and its goal, and opens with
        “Paste or open…”.
      </p>
      <div class="row">
        <SaveLinkButton fragment={fragment} isPrimary />
      </div>
    </>
  );
}

function Link({ fragment }: { fragment: string }) {
  const address = addressOf(fragment);
  const warning = chatWarning(address);
  return (
    <>
      <CopyBox name="Link" kind="address" text={address}>
        <SaveLinkButton fragment={fragment} />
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
      <QuizSwitch />
      <AnswerView question={link}>
        {(fragment) =>
          fragment.length > LONGEST_LINK ? <TooLarge fragment={fragment} /> : <Link fragment={fragment} />
        }
      </AnswerView>
    </>
  );
}
