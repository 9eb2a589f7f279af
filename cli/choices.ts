// A doubt's choices, as what to type.
import { say, type TextOptions } from "slidelab";
import type { Failure } from "./failure.js";
import { oneLine } from "./terminal.js";

const quoted = (word: string) => (/^[\w.,/:+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

const flagFor = (option: string) => `--${option.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;

/** What must change on the command line for `given` to become `wanted`. */
function changes(given: TextOptions, wanted: TextOptions): string[] {
  const options = Object.keys({ ...given, ...wanted }) as (keyof TextOptions)[];
  const differing = options.filter((option) => (given[option] ?? false) !== (wanted[option] ?? false));
  const added = differing.flatMap((option) => {
    const [flag, value] = [flagFor(option), wanted[option] ?? false];
    if (typeof value === "boolean") return value ? [flag] : [];
    // A value of its own that starts with a dash would be taken for a flag.
    return [flag + (`${value}`.startsWith("-") ? "=" : " ") + quoted(`${value}`)];
  });
  const dropped = differing.filter((option) => (wanted[option] ?? false) === false).map(flagFor);
  return dropped.length ? [...added, say("choice-without", { flags: dropped.join(" ") })] : added;
}

/** One line for each choice, to stand under the message. */
export const choiceLines = ({ choices = [] }: Failure, given: TextOptions): string[] =>
  choices.map(({ label, options }) =>
    oneLine(`  ${say("choice-line", { label, flags: changes(given, options).join(" ") })}`),
  );
