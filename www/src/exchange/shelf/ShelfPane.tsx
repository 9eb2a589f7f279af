import { useEffect, useRef, useState } from "preact/hooks";
import { fragmentOf } from "../../state/address.js";
import { mode, setup } from "../../state/document.js";
import { complain, notify } from "../../state/notices.js";
import { download } from "../../ui/transfer.js";
import { counted } from "../../ui/words.js";
import { LONGEST_NAME, readShelf, tidyName, writeShelf } from "./format.js";
import { ShelfRow } from "./ShelfRow.js";
import { add, boards, isForbidden, refresh, shelf } from "./store.js";
import "./shelf.css";

/** Rows shown at a time, since each draws its board. */
const BATCH = 20;

async function save(name: string): Promise<void> {
  const { added, isStored } = await add([{ name, link: await fragmentOf(setup.value), saved: new Date().toJSON() }]);
  if (isStored) notify(added ? `Saved “${name}”.` : `“${name}” is on the shelf already.`);
}

async function importFrom(file: File): Promise<void> {
  const all = await readShelf(file);
  const whole = all.filter(({ link }) => link);
  const { added } = await add(whole);
  const [known, damaged] = [whole.length - added, all.length - whole.length];
  const sentences = [
    `Added ${counted(added, "board")}.`,
    known && `${counted(known, "was", "were")} on the shelf already.`,
    damaged && `Left out ${counted(damaged, "damaged entry", "damaged entries")}.`,
  ];
  notify(sentences.filter(Boolean).join(" "));
}

function SaveForm() {
  const [name, setName] = useState("");
  const { rows, cols } = setup.value.board;
  const suggestion = `${rows} × ${cols} ${mode.value}`;
  const submit = (event: Event) => {
    event.preventDefault();
    save(tidyName(name) || suggestion).then(() => setName(""), complain);
  };
  return (
    <form class="shelf-form" onSubmit={submit}>
      <label class="field">
        Name for this board
        <input
          value={name}
          placeholder={suggestion}
          maxLength={LONGEST_NAME}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary">
        Save
      </button>
    </form>
  );
}

function StorageWarning() {
  if (!isForbidden.value && !boards.value.some(({ state }) => state === "unstored")) return null;
  return (
    <p class="callout bad" role="alert">
      {isForbidden.value ? "This browser does not let slidelab store anything." : "The browser's storage is full."}{" "}
      Boards marked “not stored” last only until you leave this page. Export the shelf to keep them.
    </p>
  );
}

export function ShelfPane() {
  const [mostShown, setMostShown] = useState(BATCH);
  const picker = useRef<HTMLInputElement>(null);
  useEffect(() => void refresh(), []);

  const entries = shelf.value;
  const pick = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) importFrom(file).catch(complain);
    // So that picking the same file again counts as a change.
    currentTarget.value = "";
  };
  return (
    <>
      <SaveForm />
      <StorageWarning />
      {entries?.length === 0 && <p class="shelf-empty note">The shelf is empty. Boards that you save appear here.</p>}
      {!!entries?.length && (
        <ul class="shelf" aria-label="Saved boards">
          {entries.slice(0, mostShown).map((entry) => (
            <ShelfRow key={entry.key} entry={entry} />
          ))}
        </ul>
      )}
      {entries && entries.length > mostShown && (
        <button type="button" class="link" onClick={() => setMostShown(mostShown + BATCH)}>
          Show more
        </button>
      )}
      <div class="row spread">
        <p class="note">The shelf is kept in this browser only.</p>
        <div class="row">
          <button type="button" onClick={() => picker.current?.click()}>
            Import…
          </button>
          <button
            type="button"
            disabled={boards.value.length === 0}
            onClick={() => download("slidelab-shelf.json", writeShelf(boards.value))}
          >
            Export
          </button>
        </div>
      </div>
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={pick} />
    </>
  );
}
