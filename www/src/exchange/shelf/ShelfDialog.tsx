import { useEffect, useState } from "preact/hooks";
import { run } from "../../engine/lanes.js";
import { linkIn } from "../../engine/link.js";
import { say } from "../../engine/words.js";
import { complain } from "../../state/notices.js";
import { Dialog } from "../../ui/Dialog.js";
import { into } from "../../ui/Segmented.js";
import { download } from "../../ui/transfer.js";
import { FileButton } from "../FileButton.js";
import { isShelfOpen, linkOfBoard, pageLink, puzzleAsSet } from "../share.js";
import { readShelfFile, writeShelf } from "./format.js";
import { opensSomething } from "./preview.js";
import { SaveForm } from "./SaveForm.js";
import { ShelfRow } from "./ShelfRow.js";
import { shelve } from "./shelve.js";
import { boards, refresh, shelf } from "./store.js";
import "./shelf.css";

/** Rows shown at a time, since each draws its board. */
const BATCH = 20;

async function importFrom(file: File): Promise<string> {
  const all = await readShelfFile(file);
  const links = await Promise.allSettled(all.map(({ link }) => run("quick", "fromLink", [link])));
  const opens = links.map((link) => link.status === "fulfilled" && opensSomething(linkIn(link.value)));
  const whole = all.filter((_, index) => opens[index]);
  return shelve(whole, all.length - whole.length);
}

/** A row's buttons give way to others when pressed, which a double click's second half would then press. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

export function ShelfDialog() {
  const [mostShown, setMostShown] = useState(BATCH);
  const [report, setReport] = useState("");
  useEffect(() => void refresh(), []);

  const entries = shelf.value;
  return (
    <Dialog title={say("more-saved-boards")} onClose={() => into(isShelfOpen)(false)}>
      <SaveForm link={pageLink.value ?? linkOfBoard(puzzleAsSet.value)} />
      <div class="row">
        <FileButton onChoose={([file]) => importFrom(file).then(setReport, complain)}>{say("shelf-import")}</FileButton>
        <button
          type="button"
          disabled={boards.value.length === 0}
          onClick={() => download("slidelab-shelf.json", writeShelf(boards.value))}
        >
          {say("shelf-export")}
        </button>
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
    </Dialog>
  );
}
