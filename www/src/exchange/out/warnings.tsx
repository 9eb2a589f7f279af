// What may stop a link on its way.
import { say } from "../../engine/words.js";
import { chatWarning } from "../share.js";

export function LengthWarning({ address }: { address: string }) {
  const warning = chatWarning(address);
  return warning ? (
    <p class="callout">
      {say("export-link-long")} {warning}
    </p>
  ) : null;
}

export function LocalWarning() {
  if (!/^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname)) return null;
  return <p class="note">{say("export-local-only")}</p>;
}
