// The card in which a search is chosen, watched and checked. The link's `search` and `h` name the method.
import { useMemo, useState } from "preact/hooks";
import { CellKind, type Heuristic, type Layout, type SearchRun } from "../../../engine/instance.js";
import { kindOf } from "../../../engine/layout.js";
import { playback, showMoves } from "../../../panels/player/playback.js";
import { params, setParams } from "../../../state/params.js";
import { ask } from "../../../state/question.js";
import { Guarded } from "../../../ui/Card.js";
import { IconButton } from "../../../ui/Icon.js";
import { useInView } from "../../../ui/Reply.js";
import { counted, grouped } from "../../../ui/words.js";
import { Comparison } from "./Comparison.js";
import { ALGORITHMS, HEURISTICS, keysOf, type Method, nameOf } from "./methods.js";
import { SmallBoard } from "./Tree.js";
import { Estimate, searched, TIME_LIMIT, Watch } from "./Watch.js";

function linkedMethod(): Method {
  const algorithm = keysOf(ALGORITHMS).find((key) => key === params.value.get("search")) ?? "astar";
  const heuristic = keysOf(HEURISTICS).find((key) => key === params.value.get("h")) ?? "manhattan";
  return { algorithm, heuristic: ALGORITHMS[algorithm].isBlind ? "none" : heuristic };
}

export function SearchCard() {
  const [isComparing, setIsComparing] = useState(false);
  const method = linkedMethod();
  const { algorithm, heuristic } = method;
  return (
    <section class="card stack search" aria-label="Watch a search">
      <div ref={useInView<HTMLDivElement>(true)} class="activity-head">
        <h2>Watch a search</h2>
        <button type="button" class="link" onClick={() => setIsComparing(true)}>
          Compare methods
        </button>
        <IconButton
          icon="close"
          label="Close the search"
          onClick={() => setParams({ search: undefined, h: undefined })}
        />
      </div>
      <div class="search-method">
        <Choice label="Method" field="search" table={ALGORITHMS} chosen={algorithm} />
        {!ALGORITHMS[algorithm].isBlind && <Choice label="Estimate" field="h" table={HEURISTICS} chosen={heuristic} />}
      </div>
      <Guarded>
        <Watch key={nameOf(method)} {...method}>
          {(run) => <Findings run={run} {...method} />}
        </Watch>
      </Guarded>
      {isComparing && <Comparison onClose={() => setIsComparing(false)} />}
    </section>
  );
}

interface ChoiceProps {
  label: string;
  field: string;
  table: Record<string, { name: string }>;
  chosen: string;
}

const Choice = ({ label, field, table, chosen }: ChoiceProps) => (
  <select aria-label={label} value={chosen} onChange={(event) => setParams({ [field]: event.currentTarget.value })}>
    {Object.entries(table).map(([key, { name }]) => (
      <option key={key} value={key}>
        {name}
      </option>
    ))}
  </select>
);

/** The ways to lay out the movable tiles and the empty cells. */
function arrangementsOf({ cells }: Layout): bigint {
  const open = cells.filter((code) => kindOf(code) === CellKind.Tile || kindOf(code) === CellKind.Empty);
  const twinsSoFar = (index: number) => open.subarray(0, index + 1).filter((code) => code === open[index]).length;
  return open.reduce((ways, _, index) => (ways * BigInt(index + 1)) / BigInt(twinsSoFar(index)), 1n);
}

function Exhausted({ expanded }: { expanded: number }) {
  const all = arrangementsOf(searched().board);
  return (
    <p>
      It has seen all that slides can reach
      {all === 2n * BigInt(expanded)
        ? `: exactly half of the ${grouped(all)} arrangements. The goal is in the other half.`
        : "."}{" "}
      The verdict knew that without a search. <a href="#lesson=searching">See why in the lesson</a>
    </p>
  );
}

function Findings({ run, ...method }: Method & { run: SearchRun }) {
  const { algorithm, heuristic } = method;
  const caption = `${nameOf(method)}: ${counted(run.length ?? 0, "move")}.`;
  const play = () => showMoves({ moves: run.moves, caption }, { from: playback.value?.from, autoplay: true });
  return (
    <>
      {run.branching !== undefined && (
        <p>
          The effective branching factor is <b>{run.branching.toFixed(2)}</b>.{" "}
          {algorithm === "astar" && <Range heuristic={heuristic} />}{" "}
          <button type="button" class="link" onClick={play}>
            Play the solution
          </button>
        </p>
      )}
      {run.ending === "exhausted" && <Exhausted expanded={run.expanded} />}
      <p class="note">
        g is the moves made so far{!ALGORITHMS[algorithm].isBlind && ", and h an estimate of the moves left"}.{" "}
        {ALGORITHMS[algorithm].rule}
      </p>
      {heuristic !== "none" && <Estimate heuristic={heuristic} />}
      {run.next.length > 0 && (
        <details>
          <summary>The first of the frontier</summary>
          <ol class="search-frontier">
            {run.next.map(({ number, board, g, h }) => (
              <li key={number}>
                <SmallBoard board={board} />
                <span>
                  {g}+{h}={g + h}
                </span>
              </li>
            ))}
          </ol>
        </details>
      )}
      <details>
        <summary>How it counts, and breaks ties</summary>
        <ul class="note search-rules">
          <li>Expanding a position makes its children: the empty cell goes up, down, left, right, in that order.</li>
          <li>Where the method cannot choose between positions, the oldest goes first.</li>
          <li>The goal is noticed when it leaves the frontier, and does not count as expanded.</li>
          <li>
            Every child counts as generated. One that was seen before is left out, unless A* has a shorter way to it.
          </li>
          <li>IDA* remembers nothing, and never undoes its last move. Its counts add up all its rounds.</li>
          <li>The empty cell is never part of h.</li>
        </ul>
      </details>
    </>
  );
}

function Range({ heuristic }: { heuristic: Heuristic }) {
  const question = useMemo(() => ask("searches", "expansionRange", () => [searched(), heuristic, TIME_LIMIT]), []);
  const [fewest, most] = question.result.value ?? [];
  if (fewest === undefined || most === undefined) return null;
  return (
    <>
      However it breaks ties, a correct A* with a closed set expands <b>{grouped(fewest)}</b> to <b>{grouped(most)}</b>{" "}
      positions here.
    </>
  );
}
