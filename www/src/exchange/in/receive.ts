// Takes in a pasted text or a file. It is read in a worker, and only a clean reading replaces the board.
import { batch } from "@preact/signals";
import { run } from "../../engine/lanes.js";
import { visit } from "../../state/address.js";
import { side } from "../../state/editor.js";
import { complain, notice, notify } from "../../state/notices.js";
import { messageOf } from "../../state/question.js";
import { type Arrival, draft, remember, type Source, showDraft } from "./arrival.js";

let newest: object | undefined;

/** Says, when called later, whether nothing else has come in since. */
function takeTurn(): () => boolean {
  const turn = {};
  newest = turn;
  return () => newest === turn;
}

export async function accept(arrival: Arrival): Promise<void> {
  const { setup, format } = arrival.reading;
  // A link may also ask for a quiz, a lesson or a replay.
  const link = format === "link" ? await run("quick", "fromLink", [arrival.source.text]) : { extras: [] };
  batch(() => {
    visit({ setup, extras: link.extras });
    side.value = "start";
    remember(arrival);
    notify(`Opened a board of ${setup.board.rows} × ${setup.board.cols}. Undo brings the last one back.`);
  });
  // What was read, and the verdict, are at the top.
  scrollTo(0, 0);
}

/** Opens a text's board at once, unless the dialog is open or there is something to ask or to warn of. */
export async function receive(source: Source, isCurrent = takeTurn()): Promise<void> {
  try {
    if (draft.value || source.fault) return showDraft(source);
    const { reading, alternatives } = await run("quick", "preview", [source.text, source.options]);
    if (!isCurrent()) return;
    if (reading?.warnings.length === 0) return await accept({ source, reading, alternatives });
    notice.value = undefined;
    showDraft(source);
  } catch (failure) {
    complain(failure);
  }
}

async function sourceOf(files: File[]): Promise<Source> {
  const [file] = files;
  try {
    if (!file || files.length > 1) throw new Error(`These are ${files.length} files. Open one at a time.`);
    await run("quick", "checkLength", [file.size]);
    const text = await run("quick", "decode", [new Uint8Array(await file.arrayBuffer())]);
    return { text, options: {}, name: file.name };
  } catch (failure) {
    return { text: draft.value?.text ?? "", options: {}, fault: messageOf(failure) };
  }
}

export async function receiveFiles(files: File[]): Promise<void> {
  const isCurrent = takeTurn();
  const source = await sourceOf(files);
  if (isCurrent()) await receive(source, isCurrent);
}
