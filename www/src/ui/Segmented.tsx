interface Props<T> {
  label: string;
  /** Each choice's value and its text. */
  choices: readonly (readonly [T, string])[];
  chosen: T | undefined;
  onChoose(value: T): void;
}

/** A row of buttons of which one is pressed. */
export function Segmented<T extends string | number>({ label, choices, chosen, onChoose }: Props<T>) {
  return (
    <fieldset class="segmented" aria-label={label}>
      {choices.map(([value, text]) => (
        <button key={value} type="button" aria-pressed={value === chosen} onClick={() => onChoose(value)}>
          {text}
        </button>
      ))}
    </fieldset>
  );
}

/** The same, with its label in view. */
export function LabelledChoice<T extends string>(props: Props<T>) {
  return (
    <div class="labelled-choice row">
      <span class="note" aria-hidden="true">
        {props.label}
      </span>
      <Segmented {...props} />
    </div>
  );
}

/** For `onChoose`, where the choice is kept in a signal. */
export const into =
  <T,>(kept: { value: T }) =>
  (choice: T): void => {
    kept.value = choice;
  };
