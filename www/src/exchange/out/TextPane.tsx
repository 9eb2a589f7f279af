import { signal } from "@preact/signals";
import type { Style } from "../../engine/instance.js";
import { ask } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Segmented } from "../../ui/Segmented.js";
import { download } from "../../ui/transfer.js";
import { outgoing } from "../share.js";
import { CopyBox } from "./CopyBox.js";
import { fileName } from "./fileName.js";

const STYLES: Record<Style, { name: string; extension: string }> = {
  text: { name: "Plain", extension: "txt" },
  python: { name: "Python", extension: "py" },
  latex: { name: "LaTeX", extension: "tex" },
  csv: { name: "CSV", extension: "csv" },
  contest: { name: "Contest", extension: "in" },
};

const chosen = signal<Style>("text");
const fitting = ask("quick", "styles", () => [outgoing.value]);
const written = ask("quick", "write", () => [outgoing.value, chosen.value]);

/** A style that does not fit is left out, unless the user may wonder why: then the core's refusal says so. */
const isOffered = (style: Style) =>
  style === "contest" || style === chosen.value || (fitting.result.value?.includes(style) ?? true);

const save = (text: string) => download(fileName(outgoing.value.board, STYLES[chosen.value].extension), text);

export function TextPane() {
  const styles = (Object.keys(STYLES) as Style[]).filter(isOffered);
  return (
    <>
      <div class="row spread">
        <p>Write it as</p>
        <Segmented
          label="Style"
          choices={styles.map((style) => [style, STYLES[style].name] as const)}
          chosen={chosen.value}
          onChoose={(style) => {
            chosen.value = style;
          }}
        />
      </div>
      <AnswerView question={written}>
        {(text) => (
          <CopyBox name="Text" kind="lines" text={text}>
            <button type="button" onClick={() => save(text)}>
              Save as a file
            </button>
          </CopyBox>
        )}
      </AnswerView>
    </>
  );
}
