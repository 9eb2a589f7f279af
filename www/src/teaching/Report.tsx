// A summary that a student copies to the teacher. Nothing is sent anywhere.
import { say } from "../engine/words.js";
import { Words } from "../ui/inputs.js";
import { copy } from "../ui/transfer.js";
import { written } from "./progress.js";
import "./guide.css";

export function Report({ lines }: { lines: string[] }) {
  const [typed, setName] = written("name");
  const name = typed.trim();
  const text = [...(name ? [say("report-name-line", { name })] : []), ...lines].join("\n");
  return (
    <>
      <Words label={say("report-name")} autocomplete="name" value={typed} onChange={setName} />
      <textarea class="report" readOnly rows={5} aria-label={say("report-summary")} value={text} />
      <button type="button" onClick={() => copy(text, "report-copied")}>
        {say("report-copy")}
      </button>
    </>
  );
}
