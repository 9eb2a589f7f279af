// Xenia and Dominoes: the sweep's counts column by column, and the frozen tilings taken away.
import { useMemo } from "preact/hooks";
import { useMarks } from "../../board/layers.js";
import type { Marks } from "../../board/marks.js";
import { type ColumnSweep, type ColumnSweeps, withCore } from "../../engine/instance.js";
import { setup } from "../../state/document.js";
import { ask } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { counted, grouped } from "../../ui/words.js";
import { Shortcut } from "./Shortcut.js";

const sweeps = ask("count", "columnSweeps", () => [setup.value]);

export function Xenia() {
  const slides = sweeps.result.value?.slides;
  const marks = useMemo((): Marks => ({ outlines: [{ cells: slides?.flat() ?? [], tone: "info" }] }), [slides]);
  useMarks("extra", marks);
  return <AnswerView question={sweeps}>{(found) => <Steps found={found} />}</AnswerView>;
}

function Steps({ found: { all, frozen, movable, slides, addedUp } }: { found: ColumnSweeps }) {
  const { cols } = setup.value.board;
  return (
    <>
      <ol class="method-steps">
        <li>
          Cover the board column by column. After each, count the ways by which rows stick out into the next (■), top
          row first. At the end none may: that is <strong>{counted(all.total, "tiling")}</strong>.
          <Table sweep={all} label="All tilings" />
        </li>
        {frozen.columns.length === 0 ? (
          <li>A domino that is already laid can slide, so no tiling is frozen.</li>
        ) : (
          <li>
            A domino could slide from {counted(slides.length, "place")}, outlined on the board. Sweep again with no
            domino lying there: <strong>{counted(frozen.total, "tiling is", "tilings are")} frozen</strong>.
            <Table sweep={frozen} label="Frozen tilings" />
          </li>
        )}
        <li>
          Take those away: {grouped(all.total)} − {grouped(frozen.total)} gives <strong>{grouped(movable)}</strong>.
        </li>
      </ol>
      <p class="note">
        {cols > all.columns.length && `The first ${all.columns.length} columns are shown. `}
        As in the contest, counts are remainders after dividing by {grouped(withCore((core) => core.modulus()))}.
      </p>
      <Shortcut name="count every tiling" isRight={all.total === movable}>
        That keeps the frozen ones, and gives {grouped(all.total)}.
      </Shortcut>
      {addedUp !== undefined && (
        <Shortcut name="add up the places" isRight={addedUp === movable}>
          A tiling with two dominoes that can slide then counts twice. It gives {grouped(addedUp)}.
        </Shortcut>
      )}
    </>
  );
}

function Table({ sweep: { columns }, label }: { sweep: ColumnSweep; label: string }) {
  const profiles = [...(columns[0]?.keys() ?? [])];
  const rows = Array.from({ length: Math.log2(profiles.length) }, (_, row) => row);
  const shown = profiles.filter((profile) => profile === 0 || columns.some((ways) => ways[profile]));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="figures-frame" tabIndex={0} aria-label={label}>
      <table class="figures">
        <thead>
          <tr>
            <th scope="col">Column</th>
            {columns.map((_, col) => (
              <th key={col} scope="col">
                {col + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {shown.map((profile) => (
            <tr key={profile}>
              <th scope="row">{rows.map((row) => ((profile >> row) & 1 ? "■" : "□")).join("")}</th>
              {columns.map((ways, col) => (
                <td key={col}>{ways[profile] ? grouped(ways[profile]) : "·"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
