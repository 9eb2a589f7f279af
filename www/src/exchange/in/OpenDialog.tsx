// A text and what it reads as, side by side. The board on the page stays until Open is pressed.
import { useLayoutEffect, useRef } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail.js";
import type { Preview, Reading, ReadOptions } from "../../engine/instance.js";
import { complain } from "../../state/notices.js";
import { ask } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Dialog } from "../../ui/Dialog.js";
import { counted } from "../../ui/words.js";
import { FileButton } from "../FileButton.js";
import { draft, type Source, showDraft } from "./arrival.js";
import { CONTESTS } from "./contests.js";
import { Assumptions, GoalChoice, OtherReadings } from "./Remarks.js";
import { accept, receiveFiles } from "./receive.js";

/** Characters. A text box crawls with more, so a longer text is read without being shown. */
const LONGEST_SHOWN = 20_000;

const question = ask("quick", "preview", () => {
  const source = draft.value;
  return source && !source.fault && /\S/.test(source.text) ? [source.text, source.options] : undefined;
});

const close = () => showDraft(undefined);
const setText = (text: string) => showDraft({ text, options: {} });

function open(): void {
  const [source, preview] = [draft.value, question.result.value];
  if (!source || !preview?.reading) return;
  accept({ source, reading: preview.reading, alternatives: preview.alternatives }).catch(complain);
}

function TextBox({ source: { text, name } }: { source: Source }) {
  const box = useRef<HTMLTextAreaElement>(null);
  const isShown = text.length <= LONGEST_SHOWN;
  // After the dialog has opened, and so has chosen its own first focus.
  useLayoutEffect(() => queueMicrotask(() => box.current?.focus()), []);

  function paste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    setText(pasted);
  }

  return (
    <label class="field">
      {name ?? "A board from homework, a program or a spreadsheet, a link, or a contest’s input"}
      <textarea
        ref={box}
        class="source"
        rows={6}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        value={isShown ? text : ""}
        placeholder={isShown ? "8 1 3\n4 0 2\n7 6 5" : `${counted(text.length, "character")}, too many to show`}
        onInput={(event) => setText(event.currentTarget.value)}
        onPaste={paste}
        onKeyDown={(event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && open()}
      />
    </label>
  );
}

function Picture({ reading }: { reading: Reading }) {
  const { board, drawnGoal, mode } = reading.setup;
  const size = `${board.rows} × ${board.cols}`;
  const contest = CONTESTS[reading.format]?.title;
  return (
    <div class="reading">
      <div class="reading-boards">
        <Thumbnail board={board} label={`The board that was read, ${size}`} width={drawnGoal ? 120 : 160} />
        {drawnGoal && <span aria-hidden="true">→</span>}
        {drawnGoal && <Thumbnail board={drawnGoal} label="Its goal" width={120} />}
      </div>
      <div class="stack">
        <strong>{`A ${mode === "tiles" ? "" : "domino "}board of ${size}${drawnGoal ? ", and its goal" : ""}`}</strong>
        {contest && <p>Read as an input of {contest}.</p>}
        <Assumptions reading={reading} />
      </div>
    </div>
  );
}

function Outcome({ preview: { reading, refusal, alternatives }, source }: { preview: Preview; source: Source }) {
  const onChoose = (options: ReadOptions) => showDraft({ ...source, options });
  return (
    <>
      <div class="stack" role="status">
        {reading && <Picture reading={reading} />}
        {refusal && <p class="callout bad">{refusal}</p>}
        {reading?.warnings.map((warning) => (
          <p key={warning} class="callout">
            {warning}
          </p>
        ))}
      </div>
      <OtherReadings reading={reading} alternatives={alternatives} options={source.options} onChoose={onChoose} />
      <GoalChoice reading={reading} options={source.options} onChoose={onChoose} />
    </>
  );
}

export function OpenDialog() {
  const source = draft.value;
  if (!source) return null;
  return (
    <Dialog title="Paste or open a board" onClose={close}>
      <TextBox source={source} />
      {source.fault && (
        <p class="callout bad" role="alert">
          {source.fault}
        </p>
      )}
      {!source.text && !source.fault && <p class="note">You can also paste or drop a board anywhere on the page.</p>}
      <AnswerView question={question}>{(preview) => <Outcome preview={preview} source={source} />}</AnswerView>
      <div class="row spread">
        <FileButton onChoose={receiveFiles}>Choose a file…</FileButton>
        <button type="button" class="primary" disabled={!question.result.value?.reading} onClick={open}>
          Open
        </button>
      </div>
    </Dialog>
  );
}
