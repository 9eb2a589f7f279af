// Xenia and Dominoes: the sweep's counts column by column, and the frozen tilings taken away.

import { useMemo } from "preact/hooks";
import { useMarks } from "../../board/layers.js";
import type { Marks } from "../../board/marks.js";
import { type ColumnSweep, type ColumnSweeps, withCore } from "../../engine/instance.js";
import { numeral, say } from "../../engine/words.js";
import { puzzle } from "../../state/document.js";
import { ask } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { rich } from "../../ui/rich.js";
import { Shortcut } from "./Shortcut.js";

const sweeps = ask("count", "columnSweeps", () => [puzzle.value]);

export function Xenia() {
  const slides = sweeps.result.value?.slides;
  const marks = useMemo((): Marks => ({ outlines: [{ cells: slides?.flat() ?? [], tone: "info" }] }), [slides]);
  useMarks("extra", marks);
  return <AnswerView query={sweeps}>{(found) => <Steps found={found} />}</AnswerView>;
}

function Steps({ found: { all, frozen, movable, slides, addedUp } }: { found: ColumnSweeps }) {
  const { cols } = puzzle.value.board;
  return (
    <>
      <ol class="method-steps">
        <li>
          {rich("contest-xenia-sweep", { count: all.total })}
          <Table sweep={all} label={say("contest-xenia-all")} />
        </li>
        {frozen.columns.length === 0 ? (
          <li>{say("contest-xenia-none-frozen")}</li>
        ) : (
          <li>
            {rich("contest-xenia-sweep-again", { places: slides.length, count: frozen.total })}
            <Table sweep={frozen} label={say("contest-xenia-frozen")} />
          </li>
        )}
        <li>{rich("contest-xenia-subtract", { all: all.total, frozen: frozen.total, movable })}</li>
      </ol>
      <p class="note">
        {cols > all.columns.length && `${say("contest-xenia-first-columns", { count: all.columns.length })} `}
        {say("contest-xenia-modulus", { modulus: withCore((core) => core.modulus()) })}
      </p>
      <Shortcut name="shortcut-every-tiling" isRight={all.total === movable}>
        {say("shortcut-every-tiling-gives", { count: all.total })}
      </Shortcut>
      {addedUp !== undefined && (
        <Shortcut name="shortcut-add-places" isRight={addedUp === movable}>
          {say("shortcut-add-places-gives", { count: addedUp })}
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
            <th scope="col">{say("contest-xenia-column")}</th>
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
                <td key={col}>{ways[profile] ? numeral(ways[profile]) : "·"}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
