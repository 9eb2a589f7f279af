// The page parts sentences with a space. Chinese and Japanese stops are a whole character wide, and need none.
import { type ComponentChildren, isValidElement, options, toChildArray } from "preact";
import { sentences } from "../engine/words.js";

function endsWide(children: ComponentChildren): boolean {
  const last = toChildArray(children).findLast((child) => child !== "" && child !== " ");
  return isValidElement(last) ? endsWide(last.props.children) : /[。！？：]$/.test(String(last));
}

/** Only in a language that puts no space between its sentences. */
export function closeUpWideStops(): void {
  if (sentences(["a", "b"]).includes(" ")) return;
  const next = options.vnode;
  options.vnode = (vnode) => {
    const { children } = vnode.props;
    if (Array.isArray(children) && children.includes(" ")) {
      vnode.props.children = children.map((child, at) =>
        child === " " && endsWide(children.slice(0, at)) ? "" : child,
      );
    }
    next?.(vnode);
  };
}
