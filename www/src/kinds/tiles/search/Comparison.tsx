// The methods side by side: on the board on screen, or averaged over boards of each depth.
import { useEffect, useState } from "preact/hooks";
import { withCore } from "../../../engine/instance.js";
import { messageOf } from "../../../state/notices.js";
import { memoryLimit } from "../../../state/question.js";
import { Dialog } from "../../../ui/Dialog.js";
import { Segmented } from "../../../ui/Segmented.js";
import { download } from "../../../ui/transfer.js";
import { grouped } from "../../../ui/words.js";
import { COMPARED, cellsOf, dealAt, MOST_EXPANDED, measure, type Row } from "./compare.js";
import { nameOf } from "./methods.js";
import { searched } from "./Watch.js";

const SCOPES = [
  ["board", "This board"],
  ["depths", "Averages by depth"],
] as const;

const FIGURES = [
  ["expanded", "Expanded"],
  ["generated", "Generated"],
  ["branching", "Branching"],
  ["length", "Length"],
] as const;
type Figure = (typeof FIGURES)[number][0];

/** Depth-first search wanders as far whatever the depth, so it has no place among the averages. */
const AVERAGED = COMPARED.filter(({ algorithm }) => algorithm !== "dfs");

export function Comparison({ onClose }: { onClose(): void }) {
  const [scope, setScope] = useState<"board" | "depths">("board");
  const [figure, setFigure] = useState<Figure>("expanded");
  const [count, setCount] = useState(10);
  const [deepest, setDeepest] = useState(16);
  const [rows, setRows] = useState<Row[]>([]);
  /** Nothing while the table is being filled. */
  const [remark, setRemark] = useState<string | undefined>(undefined);

  useEffect(() => {
    const controller = new AbortController();
    const [options, board] = [{ signal: controller.signal, memory: memoryLimit.peek() }, searched()];
    const add = (row: Row) => controller.signal.aborted || setRows((before) => [...before, row]);
    async function fill(): Promise<string> {
      if (scope === "board") for (const method of COMPARED) add(await measure([board], method, options));
      for (let depth = 2; scope === "depths" && depth <= deepest; depth += 2) {
        const boards = await dealAt(board, depth, count, options);
        for (const method of AVERAGED) add({ ...(await measure(boards, method, options)), depth });
      }
      return "";
    }
    setRows([]);
    setRemark(undefined);
    fill()
      .catch(messageOf)
      .then((said) => controller.signal.aborted || setRemark(said));
    return () => controller.abort();
  }, [scope, count, deepest]);

  const save = () =>
    download(
      "searches.csv",
      withCore((core) => core.csv(cellsOf(rows))),
    );
  const depths = [...new Set(rows.flatMap(({ depth }) => depth ?? []))];
  const cell = (each: Figure, name: string, depth?: number) => (
    <td key={each + name}>
      {written(
        rows.find((row) => row.method === name && row.depth === depth),
        each,
      )}
    </td>
  );
  return (
    <Dialog title="Compare methods" onClose={onClose}>
      <Segmented<typeof scope> label="Boards" choices={SCOPES} chosen={scope} onChoose={setScope} />
      {scope === "depths" && (
        <>
          <div class="row">
            <Amount label="Boards at each depth" choices={[5, 10, 20, 50, 100]} chosen={count} onChoose={setCount} />
            <Amount label="Down to depth" choices={[8, 12, 16, 20, 24, 28]} chosen={deepest} onChoose={setDeepest} />
          </div>
          <Segmented<Figure> label="Figure" choices={FIGURES} chosen={figure} onChoose={setFigure} />
        </>
      )}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keys must reach it. */}
      <section class="search-table" aria-label="Results" aria-busy={remark === undefined} tabIndex={0}>
        <table>
          <thead>
            <tr>
              <th>{scope === "board" ? "Method" : "Depth"}</th>
              {(scope === "board" ? FIGURES.map(([, name]) => name) : AVERAGED.map(nameOf)).map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {scope === "board"
              ? COMPARED.map(nameOf).map((name) => (
                  <tr key={name}>
                    <th scope="row">{name}</th>
                    {FIGURES.map(([each]) => cell(each, name))}
                  </tr>
                ))
              : depths.map((depth) => (
                  <tr key={depth}>
                    <th scope="row">{depth}</th>
                    {AVERAGED.map((method) => cell(figure, nameOf(method), depth))}
                  </tr>
                ))}
          </tbody>
        </table>
      </section>
      <p class="note">
        Branching is the effective branching factor: the b for which b + b² + … + bᵈ positions were generated, for a
        solution of d moves. A search stops after expanding {grouped(MOST_EXPANDED)}, and ≥ marks its count so far.
      </p>
      <div class="row">
        <button type="button" disabled={rows.length === 0} onClick={save}>
          Save as CSV
        </button>
        <span class="note" role="status">
          {remark ?? "Searching…"}
        </span>
      </div>
    </Dialog>
  );
}

function written(row: Row | undefined, figure: Figure): string {
  if (!row) return "…";
  const value = row[figure];
  if (value === undefined) return (figure === "length" && row.stop) || "–";
  if (figure === "branching") return value.toFixed(2);
  return (row.stop && row.stop !== "impossible" ? "≥ " : "") + grouped(Math.round(value));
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
