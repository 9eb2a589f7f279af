import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

interface Props {
  /** The button's content. */
  button: ComponentChildren;
  label: string;
  class?: string;
  children(close: () => void): ComponentChildren;
}

const GAP = 8;

/** A button that unfolds a small panel, below it or, where there is no room, above. */
export function Menu({ button, label, class: buttonClass, children }: Props) {
  const id = useId();
  const opener = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);
  const [isOpen, setIsOpen] = useState(false);

  function place(): void {
    if (!opener.current || !panel.current) return;
    const { left, top, bottom } = opener.current.getBoundingClientRect();
    const { offsetWidth, offsetHeight, style } = panel.current;
    const fitsBelow = bottom + offsetHeight + GAP < innerHeight;
    style.left = `${Math.max(GAP, Math.min(left, innerWidth - offsetWidth - GAP))}px`;
    style.top = `${Math.max(GAP, fitsBelow ? bottom + GAP : top - offsetHeight - GAP)}px`;
  }

  useLayoutEffect(() => {
    if (!isOpen || !panel.current) return;
    // The panel has no size until it is shown, which is after this.
    const observer = new ResizeObserver(place);
    observer.observe(panel.current);
    return () => observer.disconnect();
  }, [isOpen]);

  return (
    <>
      <button ref={opener} type="button" class={buttonClass} popovertarget={id} aria-label={label} title={label}>
        {button}
      </button>
      <div
        ref={panel}
        id={id}
        class="menu"
        popover="auto"
        onBeforeToggle={(event) => setIsOpen(event.newState === "open")}
      >
        {isOpen && <div class="menu-body stack">{children(() => panel.current?.hidePopover())}</div>}
      </div>
    </>
  );
}
