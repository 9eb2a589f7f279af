// Labelled fields for the teacher's pages.
import "./fields.css";

/** The first is the standard one. */
export type Choices = readonly (readonly [value: string, text: string])[];

interface Props<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Select({ label, value, choices, onChange }: Props<string> & { choices: Choices }) {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A whole number from 1. With `blank`, the word for it, the field may be left empty, which is 0. */
export function Whole({ label, value, most, blank, onChange }: Props<number> & { most: number; blank?: string }) {
  return (
    <label class="field whole">
      {label}
      <input
        type="number"
        required={!blank}
        placeholder={blank}
        min={1}
        max={most}
        value={value || ""}
        onChange={({ currentTarget }) => currentTarget.reportValidity() && onChange(Number(currentTarget.value))}
      />
    </label>
  );
}

export function Tick({ label, value, onChange }: Props<boolean>) {
  return (
    <label class="tick">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

export function Words({
  label,
  value,
  onChange,
  ...rest
}: Props<string> & { rows: number; maxLength?: number; placeholder?: string }) {
  return (
    <label class="field">
      {label}
      <textarea {...rest} value={value} onInput={({ currentTarget }) => onChange(currentTarget.value)} />
    </label>
  );
}
