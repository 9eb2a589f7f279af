// The grid and its keypad. Numbers can be typed as well as tapped.
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { numeral, say } from "../../../engine/words.js";
import { Icon } from "../../../ui/Icon.js";
import { type Cells, EMPTY, isWhole, makeRoom, put } from "./copy.js";
import { canUndo, change, copy, draft, mark, undo } from "./draft.js";
import { Photo } from "./Photo.js";

const press = (key: number) => change((now) => put(now, key));

/** Moves the focus among the buttons of a grid, and gives the place of the one that an arrow key has reached. */
function followArrow(event: KeyboardEvent, columns: number): number | undefined {
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...(event.currentTarget as Element).querySelectorAll("button")];
  const place = buttons.indexOf(event.target as HTMLButtonElement) + step;
  buttons[place]?.focus();
  return buttons[place] && place;
}

function describe(cells: Cells, cell: number): string {
  const { cols } = draft.value;
  const held = cells[cell] ?? null;
  const [row, column] = [Math.floor(cell / cols) + 1, (cell % cols) + 1];
  if (held === null) return say("check-cell-unfilled", { row, column });
  return held === EMPTY ? say("check-cell-empty", { row, column }) : say("check-cell", { row, column, tile: held });
}

export function Entry() {
  const { cells, marked } = copy.value;
  const { rows, cols } = draft.value;
  const grid = useRef<HTMLFieldSetElement>(null);
  /** A first digit, while a second may follow. */
  const [digit, setDigit] = useState<number>();
  const focusGrid = () => grid.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
  useEffect(focusGrid, []);
  useEffect(() => {
    if (grid.current?.contains(document.activeElement)) focusGrid();
  }, [marked]);

  function type(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    const isInGrid = grid.current?.contains(event.target as Node);
    if (ctrlKey || metaKey || altKey || key === "Shift") return;
    setDigit(undefined);
    if (/^\d$/.test(key)) {
      const number = 10 * (digit ?? 0) + Number(key);
      if (number > 0 && number * 10 < cells.length) setDigit(number);
      else if (number < cells.length) press(number);
      focusGrid();
    } else if (key === "Backspace") {
      if (!digit) undo();
    } else {
      if (digit) press(digit);
      if (key === ".") press(EMPTY);
      // Between numbers, these two must not press the cell that has the focus.
      if (!isInGrid || (key !== " " && key !== "Enter")) return;
    }
    event.preventDefault();
  }

  function moveMark(event: KeyboardEvent): void {
    const cell = digit ? undefined : followArrow(event, cols);
    if (cell !== undefined) mark(cell);
  }

  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only hears the keys of the buttons inside it.
    <div class="check-entry" data-repeats="any" onKeyDown={type} onPointerDown={() => setDigit(undefined)}>
      <div class="check-view">
        <div class="check-frame">
          <fieldset
            ref={grid}
            class="check-grid"
            style={{ "--rows": rows, "--columns": cols }}
            aria-label={say("check-grid")}
            aria-description={say("check-typing")}
            onKeyDown={moveMark}
          >
            {cells.map((held, cell) => (
              <button
                key={cell}
                type="button"
                class={held === null ? "unfilled" : held === EMPTY ? "vacant" : "filled"}
                aria-label={describe(cells, cell)}
                aria-current={cell === marked}
                tabIndex={cell === (marked ?? cells.length - 1) ? 0 : -1}
                onClick={() => mark(cell)}
              >
                {digit && cell === marked ? `${numeral(digit)}…` : held ? numeral(held) : ""}
              </button>
            ))}
          </fieldset>
        </div>
        <Photo />
      </div>
      <Prompt onSkip={focusGrid} />
      <Keypad />
    </div>
  );
}

function Prompt({ onSkip }: { onSkip(): void }) {
  const { cells, marked } = copy.value;
  const isMending = marked !== undefined && cells[marked] !== null;
  function skip(): void {
    change(makeRoom);
    onSkip();
  }
  return (
    <div class="check-prompt">
      <p class="note" role="status">
        {say(isMending ? "check-mend" : isWhole(cells) ? "check-compare" : "check-ask")}{" "}
        {marked !== undefined && <span class="visually-hidden">{describe(cells, marked)}</span>}
      </p>
      {isMending && (
        <button type="button" class="link" onClick={skip}>
          {say("check-skipped")}
        </button>
      )}
    </div>
  );
}

function Keypad() {
  const { cells } = copy.value;
  const numbers = [...cells.keys()].slice(1);
  const columns = numbers.length <= 8 ? 4 : numbers.length <= 15 ? 5 : numbers.length <= 24 ? 6 : 10;
  const key = (number: number, text: ComponentChildren, used: string) => (
    <button
      key={number}
      type="button"
      class={cells.includes(number) ? "used" : undefined}
      aria-label={cells.includes(number) ? used : undefined}
      tabIndex={number > 1 ? -1 : 0}
      onClick={() => press(number)}
    >
      {text}
    </button>
  );
  return (
    <fieldset class="check-keypad" aria-label={say("check-keypad")}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: likewise. */}
      <div class="check-numbers" style={{ "--columns": columns }} onKeyDown={(event) => followArrow(event, columns)}>
        {numbers.map((tile) => key(tile, numeral(tile), say("check-key-used", { tile })))}
      </div>
      {key(EMPTY, say("check-key-empty"), say("check-key-empty-used"))}
      <button type="button" class="check-undo" aria-disabled={!canUndo.value} onClick={undo}>
        <Icon name="undo" />
        {say("check-undo")}
      </button>
    </fieldset>
  );
}
