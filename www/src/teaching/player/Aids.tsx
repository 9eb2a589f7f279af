// What a step shows of the board's secrets: marks on the board, and live figures beside the task.
import { useMemo } from "preact/hooks";
import { useMarks } from "../../board/layers.js";
import type { Marks } from "../../board/marks.js";
import { type Calls, type Setup, withCore } from "../../engine/instance.js";
import { roomName } from "../../panels/verdict/RoomChip.js";
import type { Aid, Gauge, Marking } from "../lessons/lesson.js";
import type { Attempt } from "./attempt.js";
import { emptyCellOf, isPossible } from "./judge.js";

const MARKINGS: Record<Marking, (core: Calls, attempt: Attempt) => Marks> = {
  checkerboard: () => ({ checkerboard: true }),
  inversions(core, { now }) {
    const { counts } = core.inversions(now);
    return { badge: (cell) => String(counts[cell]) };
  },
  rooms(core, { now }) {
    const { owners } = core.verdict(now);
    return { tints: owners, badge: (cell) => ((owners[cell] ?? -1) < 0 ? undefined : roomName(owners[cell] ?? 0)) };
  },
  visited: (_, { seen }) => ({ dots: [{ cells: seen.map(emptyCellOf), tone: "info" }] }),
  holeTree(core, { now }) {
    const [...cells] = core.holeReach(now).arrivals;
    const jumps = cells.flatMap((to, index) => (index % 2 === 0 ? [{ from: cells[index + 1] ?? to, to }] : []));
    return { arrows: jumps.map((jump) => ({ ...jump, tone: "info" })) };
  },
  obstacle(core, { start }) {
    const { cells = [], partners = [] } = core.tilingObstacle(start) ?? {};
    return { outlines: [{ cells, tone: "bad" }], dots: [{ cells: partners, tone: "info" }] };
  },
};

const isIn = <Key extends Aid>(table: Record<Key, unknown>, aid: Aid): aid is Key => aid in table;

export function useMarkings(aids: Aid[], attempt: Attempt): void {
  const marks = useMemo((): Marks | undefined => {
    if (attempt.isForeign) return undefined;
    const layers = withCore((core) => aids.map((aid) => (isIn(MARKINGS, aid) ? MARKINGS[aid](core, attempt) : {})));
    return Object.assign({}, ...layers);
  }, [aids, attempt]);
  useMarks("overlay", marks);
}

/** Each gives named numbers, whose parity is the point. */
const COUNTS: Record<Exclude<Gauge, "verdict">, (core: Calls, setup: Setup) => [string, number][]> = {
  inversionCount: (core, setup) => [["Inversions", core.inversions(setup).working.sum]],
  emptyRow(core, setup) {
    const { emptyRow, goalRow } = core.inversions(setup).working;
    return [["Empty cell's rows from home", Math.abs((emptyRow ?? 0) - (goalRow ?? 0))]];
  },
  meter(core, setup) {
    const { swaps = 0, steps = 0 } = core.meters(setup).rooms[0]?.reading ?? {};
    return [
      ["Swaps from the goal", swaps],
      ["Steps from home", steps],
    ];
  },
};

export function Gauges({ aids, setup }: { aids: Aid[]; setup: Setup }) {
  const counts = withCore((core) => aids.flatMap((aid) => (isIn(COUNTS, aid) ? COUNTS[aid](core, setup) : [])));
  const [yes, no] = setup.mode === "tiles" ? ["Solvable", "Impossible"] : ["Can be covered", "Cannot be covered"];
  const verdict = aids.includes("verdict") ? isPossible(setup) : undefined;
  return (
    <div class="gauges feedback" aria-live="polite" aria-atomic="true">
      {verdict !== undefined && (
        <p class={verdict ? "live-verdict good" : "live-verdict bad"}>{verdict ? `✓ ${yes}` : `✕ ${no}`}</p>
      )}
      {counts.map(([name, count]) => (
        <p key={name} class={count % 2 === 1 ? "count odd" : "count"}>
          <span class="note">{name}</span>{" "}
          <strong>
            {count} · {count % 2 === 1 ? "odd" : "even"}
          </strong>
        </p>
      ))}
    </div>
  );
}
