import { useState } from "preact/hooks";
import type { Edit } from "../engine/instance.js";
import { edit } from "../state/actions.js";
import { mode, setup } from "../state/document.js";
import { side } from "../state/editor.js";
import { Menu } from "../ui/Menu.js";
import { grouped } from "../ui/words.js";

export function SizeMenu() {
  const { rows, cols } = setup.value.board;
  const size = `${grouped(rows)} × ${grouped(cols)}`;
  return (
    <Menu button={size} label={`Size: ${size}`} class="size-button">
      {(close) => <SizeForm close={close} />}
    </Menu>
  );
}

function SizeForm({ close }: { close(): void }) {
  const [rows, setRows] = useState(String(setup.value.board.rows));
  const [cols, setCols] = useState(String(setup.value.board.cols));

  function apply(change: Edit): void {
    side.value = "start";
    edit(change);
    close();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const size: [number, number] = [Number(rows), Number(cols)];
    apply(event.submitter?.getAttribute("value") === "reset" ? { reset: size } : { resize: size });
  }

  const field = (label: string, value: string, set: (value: string) => void) => (
    <label class="field">
      {label}
      <input
        type="number"
        required
        min={1}
        max={1e9}
        value={value}
        onInput={(event) => set(event.currentTarget.value)}
      />
    </label>
  );

  return (
    <>
      <form class="size-form" onSubmit={submit}>
        {field("Rows", rows, setRows)}
        {field("Columns", cols, setCols)}
        <button type="submit" class="primary">
          Resize
        </button>
        <button type="submit" value="reset">
          New board
        </button>
      </form>
      <p class="note">Resize keeps what you have drawn.</p>
      {mode.value === "tiles" && (
        <button type="button" class="link" onClick={() => apply("renumber")}>
          Renumber the tiles 1, 2, 3…
        </button>
      )}
    </>
  );
}
