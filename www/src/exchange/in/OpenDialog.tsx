// A text and what it reads as, side by side. The board on the page stays until one is opened.
import { Thumbnail } from "../../board/Thumbnail.js";
import type { Reading } from "../../engine/instance.js";
import { isActivityLinked } from "../../state/activity.js";
import { complain } from "../../state/notices.js";
import { Dialog } from "../../ui/Dialog.js";
import { FileButton } from "../FileButton.js";
import { showPane } from "../share.js";
import { sizeOf } from "../size.js";
import { useLatest } from "../useLatest.js";
import { type Draft, draftOf, showDraft } from "./arrival.js";
import { BoardTable } from "./BoardTable.js";
import { CONTESTS } from "./contests.js";
import { type Gathered, gather } from "./gather.js";
import { MarkedText } from "./MarkedText.js";
import { Choices, Notes, PassedOver } from "./Remarks.js";
import { accept, receiveFiles } from "./receive.js";

const close = () => showDraft(undefined);

function goToShelf(): void {
  close();
  showPane("shelf");
}

function Picture({ reading }: { reading: Reading }) {
  const { board, drawnGoal } = reading.setup;
  const contest = CONTESTS[reading.format]?.title;
  return (
    <>
      <div class="reading-boards">
        <Thumbnail
          board={board}
          goal={drawnGoal}
          label={`The board that was read, ${sizeOf(board)}`}
          width={drawnGoal ? 130 : 170}
        />
        {drawnGoal && <span aria-hidden="true">→</span>}
        {drawnGoal && <Thumbnail board={drawnGoal} label="Its goal" width={130} />}
      </div>
      <strong>{`A board of ${sizeOf(board)}${drawnGoal ? ", and its goal" : ""}`}</strong>
      {contest && <p>Read as an input of {contest}.</p>}
      <Notes reading={reading} />
    </>
  );
}

function Outcome({ gathered }: { gathered: Gathered }) {
  const { draft, boards, choices, isList } = gathered;
  const readings = boards.flatMap(({ reading }) => reading ?? []);
  const refusal = isList ? undefined : (gathered.refusal ?? boards[0]?.refusal);
  return (
    <>
      <div class="stack" role="status">
        {!isList && readings[0] && <Picture reading={readings[0]} />}
        {gathered.page && <p>A link to a page of slidelab.</p>}
        {refusal && <p class="callout bad">{refusal}</p>}
        <PassedOver stretches={gathered.passedOver} />
      </div>
      <Choices
        readings={readings}
        choices={choices}
        options={draft.options}
        onChoose={(options) => showDraft({ ...draft, options })}
      />
      {isList && <BoardTable gathered={gathered} />}
    </>
  );
}

export function OpenDialog({ draft }: { draft: Draft }) {
  const { latest: gathered, isCurrent } = useLatest(draft, gather);
  const current = isCurrent ? gathered : undefined;
  const source = draft.sources.length === 1 ? draft.sources[0] : undefined;
  const isBlank = source && !source.name && !/\S/.test(source.text);
  const board = current?.isList ? undefined : current?.boards[0];
  const canOpen = Boolean(board?.reading ?? current?.page);
  const open = () => current && canOpen && accept(current, board).catch(complain);
  return (
    <Dialog title="Paste or open a board" onClose={close}>
      <div class={source && gathered?.isList ? "opening list" : "opening"}>
        {source && (
          <MarkedText
            source={source}
            spans={gathered?.draft.sources[0] === source ? gathered.spans : undefined}
            onChange={(text) => showDraft(draftOf(text))}
            onEnter={open}
          />
        )}
        <div class="stack" aria-busy={!current}>
          {isBlank && <p class="note">You can also paste text, or drop files, anywhere on the page.</p>}
          {!isBlank && !current && <progress aria-label="Reading" />}
          {!isBlank && gathered && (
            <div class={current ? "stack" : "stack outdated"}>
              <Outcome gathered={gathered} />
            </div>
          )}
        </div>
      </div>
      {isActivityLinked.value && (
        <p class="callout">
          Opening a board leaves the lesson or task that you are in. Your browser’s Back returns to it.
        </p>
      )}
      <div class={gathered?.isList ? "row" : "opening-buttons row spread"}>
        <div class="row">
          <FileButton multiple onChoose={receiveFiles}>
            Choose a file…
          </FileButton>
          {isBlank && (
            <button type="button" onClick={goToShelf}>
              From the shelf…
            </button>
          )}
        </div>
        {!gathered?.isList && (
          <button type="button" class="primary" disabled={!canOpen} onClick={open}>
            Open
          </button>
        )}
      </div>
    </Dialog>
  );
}
