// Links as text, and back.

import { run } from "../engine/lanes.js";
import { type Link, linkIn, only, pairsOf } from "../engine/link.js";
import { withStarter } from "../engine/stages.js";
import { fields } from "./fields.js";

/** Characters. Browsers take more, but hardly any other program does. */
export const LONGEST_LINK = 100_000;

/** Cells up to which a link is written on this thread, at once. */
const SMALL_BOARD = 2500;

export const isSmall = ({ setup }: Link): boolean => (setup?.board.cells.length ?? 0) <= SMALL_BOARD;

export const readLink = (text: string): Link => linkIn(withStarter((core) => core.fromLink(text)));

/** A fragment, which starts with `#`. */
export const writeLink = (link: Link): string => withStarter((core) => core.toLink(link.setup, pairsOf(link)));

/** `writeLink` for a board of any size: a large one is written in a worker. */
export const fragmentOf = async (link: Link): Promise<string> =>
  isSmall(link) ? writeLink(link) : run("quick", "toLink", [link.setup, pairsOf(link)]);

export const addressOf = (fragment: string): string => location.href.replace(/#.*/, "") + fragment;

/** A fragment to follow on this page, which keeps the reader's own fields. */
export function linkTo(link: Link): string {
  const all = { ...only(fields.value, "reader"), ...link };
  return link.setup ? writeLink(all) : `#${new URLSearchParams(pairsOf(all))}`;
}
