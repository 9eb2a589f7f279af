// Messages with markup: <b>, <i>, <code> and <kbd>, the caller's own tags, and elements as arguments.
import { type ComponentChildren, createElement, Fragment, isValidElement, type VNode } from "preact";
import type { Messages } from "../engine/catalogue/messages.js";
import { type Argument, type MessageId, sayAny } from "../engine/words.js";

type Tags = Record<string, (content: string) => ComponentChildren>;
type Values = Record<string, Argument | VNode>;

/** Stands for `<` in arguments while the tags are found, so that a user's text stays text. */
const ANGLE = "\ufdd0";

const MARKUP = /<(\w+)>([^<]*)<\/\1>|<(\w+)\/>/g;
const PLAIN_TAGS = ["b", "i", "code", "kbd"];

const shielded = (value: Argument): Argument =>
  typeof value === "string" ? value.replaceAll("<", ANGLE) : Array.isArray(value) ? value.map(shielded) : value;

const restored = (text: string): string => text.replaceAll(ANGLE, "<");

/** `rich("see-help", { count: <Digits /> }, { link: (text) => <a href="…">{text}</a> })`. Tags do not nest. */
export function rich<Id extends MessageId>(
  id: Id,
  ...rest: [Messages[Id]] extends [never]
    ? [values?: Record<string, never>, tags?: Tags]
    : [values: Record<Messages[Id], Argument | VNode>, tags?: Tags]
): VNode {
  const [values = {}, tags = {}]: [Values?, Tags?] = rest;
  const stand = ([name, value]: [string, Argument | VNode]) => [
    name,
    isValidElement(value) ? `<${name}/>` : shielded(value),
  ];
  const text = sayAny(id, Object.fromEntries(Object.entries(values).map(stand)));

  const children: ComponentChildren[] = [];
  let end = 0;
  for (const { 0: whole, 1: tag = "", 2: content = "", 3: element, index } of text.matchAll(MARKUP)) {
    const wrap = tags[tag] ?? ((inner) => (PLAIN_TAGS.includes(tag) ? createElement(tag, null, inner) : inner));
    children.push(restored(text.slice(end, index)), element ? values[element] : wrap(restored(content)));
    end = index + whole.length;
  }
  return createElement(Fragment, null, ...children, restored(text.slice(end)));
}
