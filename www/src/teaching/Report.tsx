// A summary that a student copies to the teacher, or a player to a friend. Nothing is sent anywhere.
import { say } from "../engine/words.js";
import { Words } from "../ui/inputs.js";
import { copy } from "../ui/transfer.js";
import "./guide.css";

interface Props {
  lines: string[];
  /** The name to put above them and the way to change it, if one is asked for. */
  signature?: [name: string, sign: (name: string) => void];
}

export function Report({ lines, signature }: Props) {
  const name = signature?.[0].trim();
  const text = [...(name ? [say("report-name-line", { name })] : []), ...lines].join("\n");
  return (
    <>
      {signature && (
        <Words label={say("report-name")} autocomplete="off" value={signature[0]} onChange={signature[1]} />
      )}
      <textarea class="report" readOnly rows={5} aria-label={say("report-summary")} value={text} />
      <button type="button" onClick={() => copy(text, "report-copied")}>
        {say("report-copy")}
      </button>
    </>
  );
}
