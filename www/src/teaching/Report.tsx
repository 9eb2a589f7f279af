// A summary that a student copies to the teacher. Nothing is sent anywhere.
import { copy } from "../ui/transfer.js";
import { Words } from "./fields.js";
import { written } from "./progress.js";
import "./guide.css";

export function Report({ lines }: { lines: string[] }) {
  const [typed, setName] = written("name");
  const name = typed.trim();
  const text = [...(name ? [`Name: ${name}`] : []), ...lines].join("\n");
  return (
    <>
      <Words label="Your name" autocomplete="name" value={typed} onChange={setName} />
      <textarea class="report" readOnly rows={5} aria-label="Summary" value={text} />
      <button type="button" onClick={() => copy(text, "Summary")}>
        Copy summary
      </button>
    </>
  );
}
