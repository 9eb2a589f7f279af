// Puts a message of the catalogue into words. The page, the package, the command and the core all speak through it.
import {
  FluentBundle,
  type FluentFunction,
  FluentNumber,
  FluentResource,
  FluentType,
  type FluentVariable,
} from "@fluent/bundle";
import type { Messages } from "./catalogue/messages.js";

export type MessageId = keyof Messages;

/** A message that takes no arguments. */
export type PlainId = { [Id in MessageId]: [Messages[Id]] extends [never] ? Id : never }[MessageId];

/** A list is joined by the message, and another message is put into words first. */
export type Argument =
  | string
  | number
  | bigint
  | boolean
  | Date
  | { digits: string }
  | { id: string; values: Record<string, Argument> }
  | readonly Argument[];

/** What follows a message's name in a call: its arguments, if it has any. */
export type Arguments<Id extends MessageId, Value = Argument> = [Messages[Id]] extends [never]
  ? []
  : [values: Record<Messages[Id], Value>];

/** Some of one language's messages, as Fluent text. */
export interface Part {
  language: string;
  source: string;
}

export const ENGLISH = "en";

let bundle = bundleFor(ENGLISH);
let parts: Part[] = [];
/** How many of the parts have been parsed. Each waits until a message is missed. */
let parsed = 0;

function bundleFor(language: string): FluentBundle {
  // The English is British: "a, b and c".
  const locale = language === ENGLISH ? "en-GB" : language;
  const itemsOf = (list: unknown) => (list instanceof List ? list.value : [String(list)]);
  const list = (type: Intl.ListFormatType): FluentFunction => {
    let format: Intl.ListFormat | undefined;
    return ([items]) => {
      format ??= new Intl.ListFormat(locale, { type });
      return format.format(itemsOf(items));
    };
  };
  const POINTER = () => ("matchMedia" in globalThis && matchMedia("(pointer: coarse)").matches ? "touch" : "mouse");
  // `Intl` would put an "and" before the last item in Spanish, and nothing at all between the items in Chinese.
  const SERIES: FluentFunction = ([items]) => itemsOf(items).join(say("series-comma"));
  // `Lovelace, Ada` must not look like two names.
  const parted = (name: string) => (name.includes(",") ? say("remark-quote", { text: name }) : name);
  const NAMES: FluentFunction = ([names]) => itemsOf(names).map(parted).join(say("series-comma"));
  const functions = { AND: list("conjunction"), OR: list("disjunction"), SERIES, NAMES, POINTER };
  return new FluentBundle(locale, { useIsolating: false, functions });
}

/** Adds a part of the catalogue. One in another language takes the place of all before it. */
export function learn(part: Part): void {
  if (part.language !== language()) [bundle, parts, parsed] = [bundleFor(part.language), [], 0];
  if (!parts.some(({ source }) => source === part.source)) parts.push(part);
}

export const language = (): string => parts[0]?.language ?? ENGLISH;

/** The first of the wanted languages that is on offer, exactly or but for its region. */
export function bestLanguage(wanted: readonly string[], offered: string[]): string | undefined {
  const base = (tag: string) => tag.toLowerCase().replace(/[-_].*/, "");
  const matches = (tag: string) => [
    ...offered.filter((other) => other.toLowerCase() === tag.toLowerCase()),
    ...offered.filter((other) => base(other) === base(tag)),
  ];
  return wanted.flatMap(matches)[0];
}

export const say = <Id extends MessageId>(id: Id, ...[values]: Arguments<Id>): string => sayAny(id, values);

/** Whole sentences in a row, with what the language puts between them. What is missing is left out. */
export const sentences = (all: readonly (string | false | 0 | undefined)[]): string =>
  all.filter(Boolean).join(say("two-sentences", { first: "", second: "" }));

/** For a name that the types cannot check. One that the catalogue lacks is given back as it is. */
export function sayAny(id: string, values: Record<string, Argument> = {}): string {
  for (let part = parts[parsed]; part && !bundle.hasMessage(id); part = parts[++parsed]) {
    bundle.addResource(new FluentResource(part.source));
  }
  const pattern = bundle.getMessage(id)?.value ?? id;
  if (typeof pattern === "string") return pattern;
  const variables: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(values)) variables[name] = variable(value);
  return bundle.formatPattern(pattern, variables, []);
}

let numbers: { bundle: FluentBundle; format: Intl.NumberFormat } | undefined;

/** A number that stands alone, as the language writes it. A string holds digits, of any length. */
export function numeral(number: number | bigint | string): string {
  // The first `Intl.NumberFormat` is felt on a slow device, and the first screen can do without.
  if (/^\d{1,3}$/.test(String(number))) return String(number);
  if (numbers?.bundle !== bundle) numbers = { bundle, format: new Intl.NumberFormat(bundle.locales) };
  return numbers.format.format(typeof number === "string" ? BigInt(number) : number);
}

/** A number of any size, which still chooses its plural. */
class Count extends FluentNumber {
  constructor(private exact: number | bigint | string) {
    super(Number(exact));
  }

  override toString(): string {
    return numeral(this.exact);
  }
}

class List extends FluentType<string[]> {
  toString(): string {
    return this.value.join(" ");
  }
}

function variable(value: Argument): FluentVariable {
  if (typeof value === "number" || typeof value === "bigint") return new Count(value);
  if (typeof value !== "object") return String(value);
  if (value instanceof Date) return value;
  if ("digits" in value) return new Count(value.digits);
  if ("id" in value) return sayAny(value.id, value.values);
  return new List(value.map((item) => String(variable(item))));
}
