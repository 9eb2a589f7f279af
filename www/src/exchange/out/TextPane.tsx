import { signal } from "@preact/signals";
import type { Style } from "../../engine/instance.js";
import { type PlainId, say } from "../../engine/words.js";
import { ask } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Segmented } from "../../ui/Segmented.js";
import { download } from "../../ui/transfer.js";
import { outgoing } from "../share.js";
import { CopyBox } from "./CopyBox.js";
import { fileName } from "./fileName.js";

const STYLES: Record<Style, { name: PlainId; extension: string }> = {
  text: { name: "export-style-plain", extension: "txt" },
  python: { name: "export-style-python", extension: "py" },
  latex: { name: "export-style-latex", extension: "tex" },
  csv: { name: "export-style-csv", extension: "csv" },
  contest: { name: "export-style-contest", extension: "in" },
};

const chosen = signal<Style>("text");
const fitting = ask("quick", "styles", () => [outgoing.value]);
const written = ask("quick", "write", () => [outgoing.value, chosen.value]);

/** A style that does not suit the board is hidden. Contest and the chosen one stay, and say why they do not. */
const isOffered = (style: Style) =>
  style === "contest" || style === chosen.value || (fitting.result.value?.includes(style) ?? true);

const save = (text: string) => download(fileName(outgoing.value.board, STYLES[chosen.value].extension), text);

export function TextPane() {
  const styles = (Object.keys(STYLES) as Style[]).filter(isOffered);
  return (
    <>
      <div class="row spread">
        <p>{say("export-write-as")}</p>
        <Segmented
          label={say("export-style")}
          choices={styles.map((style) => [style, say(STYLES[style].name)] as const)}
          chosen={chosen.value}
          onChoose={(style) => {
            chosen.value = style;
          }}
        />
      </div>
      <AnswerView query={written}>
        {(text) => (
          <CopyBox name="export-text" copied="export-text-copied" kind="lines" text={text}>
            <button type="button" onClick={() => save(text)}>
              {say("uncopied-save")}
            </button>
          </CopyBox>
        )}
      </AnswerView>
    </>
  );
}
