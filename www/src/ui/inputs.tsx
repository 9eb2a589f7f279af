// Labelled fields.

import type { InputHTMLAttributes } from "preact";
import { useState } from "preact/hooks";
import "./inputs.css";

export type Choices<Value = string> = readonly (readonly [value: Value, text: string, ...more: unknown[]])[];

interface Props<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function Select<Value extends string>({
  label,
  value,
  choices,
  onChange,
}: Props<Value> & { choices: Choices<Value> }) {
  return (
    <label class="field">
      {label}
      <select value={value} onChange={({ currentTarget }) => onChange(currentTarget.value as Value)}>
        {choices.map(([choice, text]) => (
          <option key={choice} value={choice}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
}

/** A whole number from 1. Given a placeholder, `blank`, it may be left empty, which counts as 0. */
export function Whole({ label, value, most, blank, onChange }: Props<number> & { most: number; blank?: string }) {
  // What is refused stays in the field, so that its form is refused too.
  const [typed, setTyped] = useState<{ text: string; before: number }>();
  return (
    <label class="field whole">
      {label}
      <input
        type="number"
        required={!blank}
        placeholder={blank}
        min={1}
        max={most}
        value={typed?.text ?? (value || "")}
        onInput={({ currentTarget: { value: text, validity } }) => {
          const before = typed?.before ?? value;
          setTyped({ text, before });
          // The 6 on the way to a refused 61 must not stay in force.
          const next = validity.valid ? Number(text) : before;
          if (next !== value) onChange(next);
        }}
        onChange={({ currentTarget }) => currentTarget.reportValidity() && setTyped(undefined)}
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

type Attributes = Pick<
  InputHTMLAttributes,
  "autocomplete" | "inputMode" | "maxLength" | "pattern" | "placeholder" | "required"
>;

/** One line of text or, given `rows`, several. */
export function Words({ label, onChange, ...rest }: Props<string> & Attributes & { rows?: number }) {
  const onInput = ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value);
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is the control.
    <label class="field">
      {label}
      {rest.rows ? <textarea {...rest} onInput={onInput} /> : <input {...rest} onInput={onInput} />}
    </label>
  );
}
