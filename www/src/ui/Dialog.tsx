import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../engine/words.js";
import { announce } from "../state/notices.js";
import { IconButton } from "./Icon.js";
import { Notices } from "./Notices.js";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** The ids of the open dialogs. What lies under one is dimmed and mute, so the last of them shows the notices. */
export const openDialogs = signal<string[]>([]);

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // What was spoken is about the board behind it.
    announce("");
    openDialogs.value = [...openDialogs.value, id];
    // Back closes it. Where the browser lets the page stay as it is, that is all that Back does.
    const listening = new AbortController();
    const stay = (event: NavigateEvent) => {
      if (event.navigationType !== "traverse" || !event.cancelable || openDialogs.peek().at(-1) !== id) return;
      event.preventDefault();
      element?.close();
    };
    window.navigation?.addEventListener("navigate", stay, { signal: listening.signal });
    addEventListener("popstate", () => element?.close(), { signal: listening.signal });
    return () => {
      listening.abort();
      // Closing it, rather than only removing it, hands the focus back.
      element?.close();
      openDialogs.value = openDialogs.value.filter((other) => other !== id);
    };
  }, [id]);
  return (
    <dialog ref={dialog} aria-labelledby={id} closedby="any" onClose={onClose}>
      <div class="dialog-body stack">
        <div class="row spread">
          <h2 id={id} class="dialog-title">
            {title}
          </h2>
          <IconButton icon="close" label={say("close")} onClick={onClose} />
        </div>
        {children}
      </div>
      {openDialogs.value.at(-1) === id && <Notices />}
    </dialog>
  );
}
