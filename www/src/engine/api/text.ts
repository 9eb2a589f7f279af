// Reading and writing boards, links and contest inputs.
import { type Canonical, withCore } from "../instance.js";
import { read, type TextOptions } from "./options.js";

/** A fragment, starting with `#`, that opens this board and goal on the page. */
export function toLink(text: string, options?: TextOptions): string {
  const { setup } = read(text, options);
  return withCore((core) => core.toLink(setup, []));
}

/** The board and goal of a link or a whole address, in canonical form. A link that is cut short is refused. */
export function fromLink(link: string): Canonical {
  const { setup } = read(link, { format: "link" });
  return withCore((core) => core.canonical(setup));
}
