// A summary that a student copies to the teacher. Nothing is sent anywhere.
import { signal } from "@preact/signals";
import { copy } from "../ui/transfer.js";
import "./guide.css";

const student = signal("");

export function HandIn({ lines }: { lines: string[] }) {
  const name = student.value.trim();
  const text = [...(name ? [`Name: ${name}`] : []), ...lines].join("\n");
  return (
    <>
      <label class="field">
        Your name
        <input
          value={student.value}
          autocomplete="name"
          onInput={({ currentTarget }) => {
            student.value = currentTarget.value;
          }}
        />
      </label>
      <textarea class="hand-in" readOnly rows={5} aria-label="Summary" value={text} />
      <button type="button" onClick={() => copy(text, "Summary")}>
        Copy summary
      </button>
    </>
  );
}
