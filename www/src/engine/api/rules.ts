// Plain JavaScript has no compiler to catch a mistyped name or a value of the wrong type. These rules do.

import { refusal } from "../instance.js";
import { say } from "../words.js";

/** What a value must be. `T` is invariant, so a rule that takes more or less than its type does not compile. */
export interface Rule<in out T> {
  /** A key of the message `value-wanted`. */
  wanted: string;
  choices?: string[];
  accepts(value: unknown): boolean;
  type?: T;
}

/** A rule for every field of `T`. */
export type Rules<T> = { [Name in keyof T]-?: Rule<NonNullable<T[Name]>> };

export const rule = <T>(wanted: string, accepts: Rule<T>["accepts"]): Rule<T> => ({ wanted, accepts });

export const isWhole = (value: unknown): boolean => typeof value === "number" && value === value >>> 0;

/** Not a list, a `Map` or the like, whose contents would be passed over. */
export const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === "[object Object]";

export const text = rule<string>("string", (value) => typeof value === "string");
export const flag = rule<boolean>("flag", (value) => typeof value === "boolean");
export const whole = rule<number>("whole", isWhole);
export const list = <T>() => rule<T[]>("list", Array.isArray);
export const listener = <T>() => rule<T>("function", (value) => typeof value === "function");

export const amount = (unit: "mebibytes" | "milliseconds") =>
  rule<number>(unit, (value) => typeof value === "number" && value >= 0);

export const oneOf = <const Names extends string[]>(...choices: Names): Rule<Names[number]> => ({
  wanted: "choice",
  choices,
  accepts: (value) => choices.some((name) => name === value),
});

/** What other programs call the same things. */
const SYNONYMS: Record<string, string> = {
  answer: "given",
  blank: "empty",
  columns: "cols",
  depth: "distance",
  height: "rows",
  optimal: "shortest",
  target: "goal",
  timeout: "timeLimit",
  width: "cols",
};

/** Whether one letter too many, too few, wrong or out of place is all that parts two words. */
function isSlip(a: string, b: string): boolean {
  const at = [...a].findIndex((letter, index) => letter !== b[index]);
  const [restA, restB] = [a.slice(at < 0 ? a.length : at), b.slice(at < 0 ? a.length : at)];
  const swapped = restA.charAt(1) + restA.charAt(0) + restA.slice(2);
  return [restA, restA.slice(1)].includes(restB.slice(1)) || [restA.slice(1), swapped].includes(restB);
}

function nearest(name: string, known: string[]): string | undefined {
  const typed = name.toLowerCase().replace(/[-_ ]/g, "");
  return (
    known.find((other) => other.toLowerCase() === typed || other === SYNONYMS[typed]) ??
    known.find((other) => isSlip(typed, other.toLowerCase()))
  );
}

function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 30 ? `${value.slice(0, 30)}…` : value);
  if (typeof value === "number" || typeof value === "boolean") return `${value}`;
  return say("value-type", { type: Array.isArray(value) ? "list" : typeof value });
}

/** Refuses a name that has no rule, and a value that breaks its rule. `null` and `undefined` stand for no value. */
export function checkFields(
  given: object,
  rules: Record<string, Omit<Rule<never>, "type">>,
  what: "option" | "field",
): void {
  for (const [name, value] of Object.entries(given)) {
    const known = Object.hasOwn(rules, name) ? rules[name] : undefined;
    if (!known) {
      const meant = nearest(name, Object.keys(rules));
      throw meant
        ? refusal("input", "name-mistyped", { what, name, meant })
        : refusal("input", "name-unknown", { what, name });
    }
    if (value != null && !known.accepts(value)) {
      const { wanted, choices = [] } = known;
      throw refusal("input", "value-refused", {
        what,
        name,
        wanted: say("value-wanted", { type: wanted, choices }),
        given: shown(value),
      });
    }
  }
}
