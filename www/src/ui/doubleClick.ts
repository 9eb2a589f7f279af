// A double click acts once. Its second half would otherwise press the same button again, or whatever took its place.

/** Buttons that are meant for quick presses in a row have `data-repeats`, on themselves or on what holds them. */
const REPEATING = "[data-repeats]";

/** On a keypad the next press may be of another key, which a touch screen counts as a second click if it is near. */
const KEYPAD = '[data-repeats="any"]';

export function ignoreSecondClicks(): void {
  let lastClicked: Element | null = null;
  let isSecondPress = false;

  function onClick(event: MouseEvent): void {
    // A click on a dialog's backdrop has the dialog itself as its target.
    const target = event.target instanceof Element ? event.target : null;
    const control = target?.closest(KEYPAD) ?? target?.closest("button, a, summary, input, dialog") ?? null;
    if (event.detail < 2) lastClicked = control;
    else if (control && control.localName !== "input" && !(control === lastClicked && control.closest(REPEATING))) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  // The browser itself closes a dialog on a press outside it, and asks first with `cancel`.
  function notePress(event: UIEvent): void {
    isSecondPress = event.detail > 1;
  }

  addEventListener("click", onClick, true);
  addEventListener("mousedown", notePress, true);
  addEventListener("keydown", notePress, true);
  addEventListener("cancel", (event) => isSecondPress && event.preventDefault(), true);
}
