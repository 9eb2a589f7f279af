import { useEffect, useRef, useState } from "preact/hooks";
import { refusal } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { say } from "../../engine/words.js";
import { fragmentOf } from "../../state/links.js";
import { complain, notify } from "../../state/notices.js";
import { isPersistent } from "../../state/persistence.js";
import { download } from "../../ui/transfer.js";
import { FileButton } from "../FileButton.js";
import { outgoing } from "../share.js";
import { sizeOf } from "../size.js";
import { LONGEST_NAME, MOST_BOARDS, readShelfFile, shownName, tidyName, writeShelf } from "./format.js";
import { ShelfRow } from "./ShelfRow.js";
import { shelve } from "./shelve.js";
import { add, boards, isForbidden, refresh, shelf } from "./store.js";
import "./shelf.css";

/** Rows shown at a time, since each draws its board. */
const BATCH = 20;

const suggestedName = () => say("shelf-suggested-name", { size: sizeOf(outgoing.value.board) });

async function save(typed: string): Promise<void> {
  const link = await fragmentOf({ setup: outgoing.value });
  // Without a new name, saving a board again makes no second copy.
  const name = typed || (boards.value.find((board) => board.link === link)?.name ?? suggestedName());
  const { added, leftOut, isStored } = await add([{ name, link, saved: new Date().toJSON() }]);
  if (leftOut) throw refusal("limit", "shelf-full", { most: MOST_BOARDS });
  if (isStored) notify(say(added ? "shelf-saved" : "shelf-has-already", { name: shownName({ name }) }));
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
        {say("shelf-name-field")}
        <input
          value={name}
          placeholder={suggestedName()}
          maxLength={LONGEST_NAME}
          onInput={(event) => setName(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="primary">
        {say("save")}
      </button>
    </form>
  );
}

/** How long the shelf will last. It is said to be kept only while the browser takes all of it. */
function Keeping() {
  if (isForbidden.value || boards.value.some(({ state }) => state === "unstored")) {
    return (
      <p class="shelf-keeping callout bad" role="alert">
        {say(isForbidden.value ? "shelf-storage-forbidden" : "shelf-storage-full")} {say("shelf-export-to-keep")}
      </p>
    );
  }
  const isAtRisk = isPersistent.value === false && boards.value.length > 0;
  return (
    <p class={isAtRisk ? "shelf-keeping callout" : "shelf-keeping note"}>
      {say(isAtRisk ? "shelf-may-be-cleared" : "shelf-kept-here")}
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
  return (
    <>
      <SaveForm />
      <div class="row spread">
        <Keeping />
        <div class="row">
          <FileButton onChoose={([file]) => importFrom(file).then(setReport, complain)}>
            {say("shelf-import")}
          </FileButton>
          <button
            type="button"
            disabled={boards.value.length === 0}
            onClick={() => download("slidelab-shelf.json", writeShelf(boards.value))}
          >
            {say("shelf-export")}
          </button>
        </div>
      </div>
      {report && <p role="status">{report}</p>}
      {entries?.length === 0 && <p class="shelf-empty note">{say("shelf-empty")}</p>}
      {!!entries?.length && (
        <ul class="shelf" aria-label={say("shelf-list")} onClickCapture={dropSecondClick}>
          {entries.slice(0, mostShown).map((entry) => (
            <ShelfRow key={entry.key} entry={entry} />
          ))}
        </ul>
      )}
      {entries && entries.length > mostShown && (
        <button type="button" class="link" onClick={() => setMostShown(mostShown + BATCH)}>
          {say("shelf-show-more")}
        </button>
      )}
    </>
  );
}
