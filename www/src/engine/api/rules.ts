// Plain JavaScript has no compiler to catch a mistyped name or a value of the wrong type. These rules do.
import { refusal } from "../instance.js";

/** What a value must be. `T` is invariant, so a rule that takes more or less than its type does not compile. */
export interface Rule<in out T> {
  /** Continues "It must be…". */
  wanted: string;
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

export const text = rule<string>("a string", (value) => typeof value === "string");
export const flag = rule<boolean>("true or false", (value) => typeof value === "boolean");
export const whole = rule<number>("a whole number, 0 or more", isWhole);
export const list = <T>() => rule<T[]>("a list", Array.isArray);
export const listener = <T>() => rule<T>("a function", (value) => typeof value === "function");

export const amount = (unit: string) =>
  rule<number>(`a number of ${unit}, 0 or more`, (value) => typeof value === "number" && value >= 0);

export const oneOf = <const Names extends string[]>(...names: Names) =>
  rule<Names[number]>(`one of ${names.join(", ")}`, (value) => names.some((name) => name === value));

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
  if (typeof value === "object") return Array.isArray(value) ? "a list" : "an object";
  return typeof value === "number" || typeof value === "boolean" ? `${value}` : `a ${typeof value}`;
}

/** Refuses a name that has no rule, and a value that breaks its rule. `null` and `undefined` stand for no value. */
export function checkFields(given: object, rules: Record<string, Omit<Rule<never>, "type">>, noun: string): void {
  for (const [name, value] of Object.entries(given)) {
    const known = Object.hasOwn(rules, name) ? rules[name] : undefined;
    if (!known) {
      const meant = nearest(name, Object.keys(rules));
      throw refusal("input", "verbatim", {
        text: `There is no ${noun} \`${name}\`.${meant ? ` Did you mean \`${meant}\`?` : ""}`,
      });
    }
    if (value != null && !known.accepts(value)) {
      throw refusal("input", "verbatim", {
        text: `The ${noun} \`${name}\` must be ${known.wanted}, but it is ${shown(value)}.`,
      });
    }
  }
}
