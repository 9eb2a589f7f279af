import { useEffect, useRef, useState } from "preact/hooks";
import { run } from "../../engine/lanes.js";
import { fragmentOf } from "../../state/address.js";
import { complain, notify } from "../../state/notices.js";
import { download } from "../../ui/transfer.js";
import { grouped } from "../../ui/words.js";
import { FileButton } from "../FileButton.js";
import { outgoing } from "../share.js";
import { sizeOf } from "../size.js";
import { LONGEST_NAME, MOST_BOARDS, readShelfFile, tidyName, writeShelf } from "./format.js";
import { isPersistent } from "./persistence.js";
import { ShelfRow } from "./ShelfRow.js";
import { shelve } from "./shelve.js";
import { add, boards, isForbidden, refresh, shelf } from "./store.js";
import "./shelf.css";

/** Rows shown at a time, since each draws its board. */
const BATCH = 20;

const suggestedName = () => `${sizeOf(outgoing.value.board)} board`;

async function save(typed: string): Promise<void> {
  const link = await fragmentOf(outgoing.value);
  // Without a new name, saving a board again makes no second copy.
  const name = typed || (boards.value.find((board) => board.link === link)?.name ?? suggestedName());
  const { added, leftOut, isStored } = await add([{ name, link, saved: new Date().toJSON() }]);
  if (leftOut) throw new Error(`The shelf is full: it holds ${grouped(MOST_BOARDS)} boards. Delete some first.`);
  if (isStored) notify(added ? `Saved “${name}”.` : `“${name}” is on the shelf already.`);
}

async function importFrom(file: File): Promise<string> {
  const all = await readShelfFile(file);
  const links = await Promise.allSettled(all.map(({ link }) => run("quick", "fromLink", [link])));
  const opens = links.map((link) => link.status === "fulfilled" && link.value.setup);
  const whole = all.filter((_, index) => opens[index]);
  return shelve(whole, all.length - whole.length);
}

function SaveForm() {
  const [name, setName] = useState("");
  const isSaving = useRef(false);
  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (isSaving.current) return;
    isSaving.current = true;
    await save(tidyName(name)).then(() => setName(""), complain);
    isSaving.current = false;
  }
  return (
    <form class="shelf-form" onSubmit={submit}>
      <label class="field">
        Name for this board
        <input
          value={name}
          placeholder={suggestedName()}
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

/** A row's buttons give way to others when pressed, which a double click's second half would then press. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

export function ShelfPane() {
  const [mostShown, setMostShown] = useState(BATCH);
  const [report, setReport] = useState("");
  useEffect(() => void refresh(), []);

  const entries = shelf.value;
  const isAtRisk = isPersistent.value === false && boards.value.length > 0;
  return (
    <>
      <SaveForm />
      <StorageWarning />
      <div class="row spread">
        <p class={isAtRisk ? "shelf-keeping callout" : "shelf-keeping note"}>
          {isAtRisk
            ? "This browser may clear the shelf, as Safari does after a week without a visit. Export it to keep a copy."
            : "The shelf is kept in this browser only."}
        </p>
        <div class="row">
          <FileButton onChoose={([file]) => importFrom(file).then(setReport, complain)}>Import…</FileButton>
          <button
            type="button"
            disabled={boards.value.length === 0}
            onClick={() => download("slidelab-shelf.json", writeShelf(boards.value))}
          >
            Export
          </button>
        </div>
      </div>
      {report && <p role="status">{report}</p>}
      {entries?.length === 0 && <p class="shelf-empty note">The shelf is empty. Boards that you save appear here.</p>}
      {!!entries?.length && (
        <ul class="shelf" aria-label="Saved boards" onClickCapture={dropSecondClick}>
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
    </>
  );
}
