// The methods side by side: on the board on screen, or averaged over boards of each depth.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Setup, withCore } from "../../../engine/instance.js";
import { numeral, type PlainId, say } from "../../../engine/words.js";
import { Job, type Work } from "../../../state/job.js";
import { Dialog } from "../../../ui/Dialog.js";
import { Segmented } from "../../../ui/Segmented.js";
import { download } from "../../../ui/transfer.js";
import { cellsOf, comparedOn, dealAt, type Measured, MOST_EXPANDED, measure, type Row } from "./compare.js";
import { keysOf, type Method, nameOf } from "./methods.js";
import { searched } from "./Watch.js";

const SCOPES = { board: "comparison-this-board", depths: "comparison-by-depth" } as const;
type Scope = keyof typeof SCOPES;

const FIGURES = {
  expanded: "comparison-expanded",
  generated: "comparison-generated",
  branching: "comparison-branching",
  length: "comparison-length",
} as const;
type Figure = keyof typeof FIGURES;

const choicesOf = <Key extends string>(names: Record<Key, PlainId>) =>
  keysOf(names).map((key) => [key, say<PlainId>(names[key])] as const);

export function Comparison({ onClose }: { onClose(): void }) {
  const [scope, setScope] = useState<Scope>("board");
  const [figure, setFigure] = useState<Figure>("expanded");
  const [count, setCount] = useState(10);
  const [deepest, setDeepest] = useState(16);

  const [compared] = useState(() => comparedOn(searched()));
  // Depth-first search wanders as far whatever the depth, so it has no place among the averages.
  const averaged = compared.filter(({ algorithm }) => algorithm !== "dfs");
  const depths = Array.from({ length: deepest / 2 }, (_, index) => 2 * index + 2);
  const planned: Row[] =
    scope === "board"
      ? compared.map((method) => ({ method }))
      : depths.flatMap((depth) => averaged.map((method) => ({ depth, method })));
  const fill: Work<Measured[]> = async (options, report) => {
    const board = searched();
    let [boards, table]: [Setup[], Measured[]] = [[board], []];
    for (const { depth, method } of planned) {
      if (depth && method === averaged[0]) boards = await dealAt(board, depth, count, options);
      table = [...table, await measure(boards, method, options)];
      report(table);
    }
    return table;
  };
  const job = useMemo(() => new Job(fill), [scope, count, deepest]);
  useLayoutEffect(() => job.cancel, [job]);
  const [state, results = []] = [job.state.value, job.found.value];
  const rows = planned.map((row, index) => ({ ...row, measured: results[index] }));
  const isBusy = state.status === "working";

  const save = () =>
    download(
      "searches.csv",
      withCore((core) => core.csv(cellsOf(rows))),
    );
  const measuredAt = (method: Method, depth?: number) =>
    rows.find((row) => row.method === method && row.depth === depth)?.measured;
  const reached = depths.filter((depth) => averaged.some((method) => measuredAt(method, depth)));
  return (
    <Dialog title={say("comparison-title")} onClose={onClose}>
      <Segmented<Scope>
        label={say("comparison-boards")}
        choices={choicesOf(SCOPES)}
        chosen={scope}
        onChoose={setScope}
      />
      {scope === "depths" && (
        <>
          <div class="row">
            <Amount label={say("comparison-count")} choices={[5, 10, 20, 50, 100]} chosen={count} onChoose={setCount} />
            <Amount
              label={say("comparison-deepest")}
              choices={[8, 12, 16, 20, 24, 28]}
              chosen={deepest}
              onChoose={setDeepest}
            />
          </div>
          <Segmented<Figure>
            label={say("comparison-figure")}
            choices={choicesOf(FIGURES)}
            chosen={figure}
            onChoose={setFigure}
          />
        </>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys must reach it. */}
      <section class="search-table" aria-label={say("comparison-results")} aria-busy={isBusy} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>{say(scope === "board" ? "watch-method" : "comparison-depth")}</th>
              {(scope === "board" ? Object.values(FIGURES).map((id) => say(id)) : averaged.map(nameOf)).map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {scope === "board"
              ? compared.map((method) => (
                  <tr key={nameOf(method)}>
                    <th scope="row">{nameOf(method)}</th>
                    {keysOf(FIGURES).map((each) => (
                      <td key={each}>{written(measuredAt(method), each)}</td>
                    ))}
                  </tr>
                ))
              : reached.map((depth) => (
                  <tr key={depth}>
                    <th scope="row">{depth}</th>
                    {averaged.map((method) => (
                      <td key={nameOf(method)}>{written(measuredAt(method, depth), figure)}</td>
                    ))}
                  </tr>
                ))}
          </tbody>
        </table>
      </section>
      <p class="note">{say("comparison-key", { most: MOST_EXPANDED })}</p>
      <div class="row">
        <button type="button" disabled={results.length === 0} onClick={save}>
          {say("save-as-csv")}
        </button>
        <span class="note" role="status">
          {isBusy ? say("answer-searching") : state.status === "failed" && state.message}
        </span>
      </div>
    </Dialog>
  );
}

function written(measured: Measured | undefined, figure: Figure): string {
  if (!measured) return "…";
  const { ending, [figure]: value } = measured;
  if (value === undefined) return figure === "length" ? say("comparison-ending", { ending }) : "–";
  if (figure === "branching") return say("comparison-factor", { factor: value });
  return (ending === "solved" || ending === "exhausted" ? "" : "≥ ") + numeral(Math.round(value));
}

interface AmountProps {
  label: string;
  choices: number[];
  chosen: number;
  onChoose(amount: number): void;
}

const Amount = ({ label, choices, chosen, onChoose }: AmountProps) => (
  <label class="field">
    {label}
    <select value={chosen} onChange={(event) => onChoose(Number(event.currentTarget.value))}>
      {choices.map((amount) => (
        <option key={amount}>{amount}</option>
      ))}
    </select>
  </label>
);
