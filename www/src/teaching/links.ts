// Links between the teaching pages. They are real links, so a teacher can copy any of them.
import { type Mode, type Setup, withCore } from "../engine/instance.js";
import { parse } from "../state/actions.js";
import { param } from "../state/params.js";

const present = param("present");

type Fields = Record<string, string | number>;

/** A fragment that leads elsewhere without ending a presentation. */
export function linkTo(fields: Fields, setup?: Setup): string {
  const all = present.value ? { ...fields, present: present.value } : fields;
  const extras = Object.entries(all).map(([key, value]): [string, string] => [key, String(value)]);
  return setup ? withCore((core) => core.toLink(setup, extras)) : `#${new URLSearchParams(extras)}`;
}

export const setupOf = ({ board, goal }: { board: string; goal?: string }, mode: Mode = "tiles"): Setup =>
  parse(goal ? `${board} -> ${goal}` : board, mode);
