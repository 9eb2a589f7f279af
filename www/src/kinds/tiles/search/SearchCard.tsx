// The card in which a search is chosen, watched and checked. The link's `search` and `h` name the method.

import { useMemo, useState } from "preact/hooks";
import {
  CellKind,
  type Estimates,
  type Heuristic,
  type Layout,
  type SearchRun,
  withCore,
} from "../../../engine/instance.js";
import { hasShortcuts, isGraph, kindOf } from "../../../engine/layout.js";
import { type PlainId, say } from "../../../engine/words.js";
import { playback, showMoves } from "../../../panels/player/playback.js";
import { fields, setFields } from "../../../state/fields.js";
import { ask } from "../../../state/query.js";
import { Guarded } from "../../../ui/Card.js";
import { Asked } from "../../../ui/Fold.js";
import { IconButton } from "../../../ui/Icon.js";
import { useInView } from "../../../ui/Reply.js";
import { rich } from "../../../ui/rich.js";
import { Comparison } from "./Comparison.js";
import { ALGORITHMS, HEURISTICS, keysOf, type Method, nameOf } from "./methods.js";
import { SmallBoard } from "./Tree.js";
import { Estimate, searched, TIME_LIMIT, Watch } from "./Watch.js";

function linkedMethod(estimates: Estimates): Method {
  const algorithm = keysOf(ALGORITHMS).find((key) => key === fields.value.search) ?? "astar";
  const heuristic = estimates.find((key) => key === fields.value.h) ?? estimates[0];
  return { algorithm, heuristic: ALGORITHMS[algorithm].isBlind ? "none" : heuristic };
}

export function SearchCard() {
  const [isComparing, setIsComparing] = useState(false);
  const setup = searched();
  const estimates = useMemo(() => withCore((core) => core.estimatesFor(setup)), [setup]);
  const method = linkedMethod(estimates);
  const { algorithm, heuristic } = method;
  return (
    <section class="card stack search" aria-label={say("tiles-watch-search")}>
      <div ref={useInView<HTMLDivElement>(true)} class="activity-head">
        <h2>{say("tiles-watch-search")}</h2>
        <button type="button" class="link" onClick={() => setIsComparing(true)}>
          {say("comparison-title")}
        </button>
        <Asked>
          <IconButton
            icon="close"
            label={say("watch-close")}
            onClick={() => setFields({ search: undefined, h: undefined })}
          />
        </Asked>
      </div>
      <div class="search-method">
        <Choice label={say("watch-method")} field="search" table={ALGORITHMS} chosen={algorithm} />
        {!ALGORITHMS[algorithm].isBlind && (
          <Choice label={say("watch-estimate")} field="h" table={HEURISTICS} offered={estimates} chosen={heuristic} />
        )}
      </div>
      <Guarded>
        <Watch key={algorithm + heuristic} {...method}>
          {(run) => <Findings run={run} {...method} />}
        </Watch>
      </Guarded>
      {isComparing && <Comparison onClose={() => setIsComparing(false)} />}
    </section>
  );
}

interface ChoiceProps {
  label: string;
  field: "search" | "h";
  table: Record<string, { name: PlainId }>;
  /** Unless all are. */
  offered?: string[];
  chosen: string;
}

const Choice = ({ label, field, table, offered, chosen }: ChoiceProps) => (
  <select aria-label={label} value={chosen} onChange={(event) => setFields({ [field]: event.currentTarget.value })}>
    {Object.entries(table)
      .filter(([key]) => offered?.includes(key) ?? true)
      .map(([key, { name }]) => (
        <option key={key} value={key}>
          {say(name)}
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
      {all === 2n * BigInt(expanded) ? say("watch-saw-half", { all }) : say("watch-saw-all")}{" "}
      {say("watch-verdict-knew")} <a href="#lesson=searching">{say("watch-see-lesson")}</a>
    </p>
  );
}

const RULES: PlainId[] = [
  "watch-rule-ties",
  "watch-rule-goal",
  "watch-rule-generated",
  "watch-rule-idastar",
  "watch-rule-empty",
];

function Findings({ run, ...method }: Method & { run: SearchRun }) {
  const { algorithm, heuristic } = method;
  const { board } = searched();
  const caption = say("watch-caption", { method: nameOf(method), count: run.length ?? 0 });
  const play = () => showMoves({ moves: run.moves, caption }, { from: playback.value?.from, autoplay: true });
  return (
    <>
      {run.branching !== undefined && (
        <p>
          {rich("watch-branching", { factor: run.branching })}{" "}
          {algorithm === "astar" && <Range heuristic={heuristic} />}{" "}
          <button type="button" class="link" onClick={play}>
            {say("watch-play")}
          </button>
        </p>
      )}
      {run.ending === "exhausted" && <Exhausted expanded={run.expanded} />}
      <p class="note">
        {say(ALGORITHMS[algorithm].isBlind ? "watch-g" : "watch-g-and-h")} {say(ALGORITHMS[algorithm].rule)}
      </p>
      {heuristic !== "none" && <Estimate heuristic={heuristic} />}
      {run.next.length > 0 && (
        <details>
          <summary>{say("watch-first-of-frontier")}</summary>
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
        <summary>{say("watch-rules")}</summary>
        <ul class="note search-rules">
          <li>
            {say("watch-rule-children", { floor: isGraph(board) ? "graph" : hasShortcuts(board) ? "bridges" : "grid" })}
          </li>
          {RULES.map((id) => (
            <li key={id}>{say(id)}</li>
          ))}
        </ul>
      </details>
    </>
  );
}

/** How many positions any A* expands. */
function Range({ heuristic }: { heuristic: Heuristic }) {
  const query = useMemo(() => ask("searches", "expansionRange", () => [searched(), heuristic, TIME_LIMIT]), []);
  const [fewest, most] = query.result.value ?? [];
  return fewest === undefined || most === undefined ? null : rich("watch-range", { fewest, most });
}
