import { useMemo } from "preact/hooks";
import { type Roll, withCore } from "../../engine/instance.js";
import { say } from "../../engine/words.js";
import { FileButton } from "../../exchange/FileButton.js";
import { messageOf } from "../../state/notices.js";
import { Fold } from "../../ui/Fold.js";
import { Words } from "../../ui/inputs.js";
import { takeClassFile } from "./intake.js";
import { classListOf, setClassList } from "./piles.js";

export function rollOf(text: string): { roll?: Roll; fault?: string } {
  try {
    return { roll: withCore((core) => core.readClassList(text)) };
  } catch (thrown) {
    return { fault: messageOf(thrown) };
  }
}

export function ClassList({ pile }: { pile: string }) {
  const text = classListOf(pile);
  const { roll, fault } = useMemo(() => rollOf(text), [text]);
  const summary = roll ? say("class-count", { count: roll.pupils.length }) : say("class-unread");
  return (
    <Fold title={say("class-title")} value={<span class={fault && "bad"}>{summary}</span>}>
      <div class="stack class-list">
        <Words label={say("class-field")} rows={6} value={text} onChange={(text) => setClassList(pile, text)} />
        {fault && (
          <p class="callout bad" role="alert">
            {fault}
          </p>
        )}
        {roll && roll.passedOver.length > 0 && (
          <p class="note">{say("class-passed-over", { lines: roll.passedOver })}</p>
        )}
        <div class="row">
          <FileButton onChoose={takeClassFile}>{say("class-choose-file")}</FileButton>
          <span class="note">{say("class-remembered")}</span>
        </div>
      </div>
    </Fold>
  );
}
