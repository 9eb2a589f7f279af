// Three ways of seeing parity: inversions, cycles and the checkerboard.

import { useMemo } from "preact/hooks";
import { isDark } from "../../../board/draw/palette.js";
import { useMarks } from "../../../board/layers.js";
import type { Arrow, Marks } from "../../../board/marks.js";
import { CellKind, type Cycles, type Layout } from "../../../engine/instance.js";
import { hasLabel, kindAt, labelAt } from "../../../engine/layout.js";
import { say } from "../../../engine/words.js";
import { goal, setup } from "../../../state/document.js";
import { hovered } from "../../../state/editor.js";
import type { Query } from "../../../state/query.js";
import { useSteadyTints } from "../tints.js";
import { cycles, hoveredPairs, inversions } from "./queries.js";

/** Labels in a caption. */
const MOST_LABELS = 8;
/** Arrows that can be told apart. With more, only the cycle under the pointer gets them. */
const MOST_ARROWS = 25;
/** Arrows along that one cycle. */
const LONGEST_TRAIL = 200;

/** What stands in for a caption while there is no answer. */
function trouble({ answer: { value } }: Query<unknown>): string {
  return value.status === "failed" ? value.message : "";
}

function nameOf(board: Layout, cell: number): string {
  return labelAt(board, cell).slice(0, 12) || say("tiles-cell-empty");
}

function namesOf(board: Layout, cells: Uint32Array): string[] {
  const names = Array.from(cells.subarray(0, MOST_LABELS), (cell) => nameOf(board, cell));
  return [...names, ...(cells.length > MOST_LABELS ? ["…"] : [])];
}

export function InversionsOverlay() {
  const { board } = setup.value;
  const [found, pairs, cell] = [inversions.result.value, hoveredPairs.result.value, hovered.value];
  const focus = useMemo(() => {
    if (!pairs || cell === undefined || !hasLabel(kindAt(board, cell))) return undefined;
    const next = pairs.findIndex((other) => other > cell);
    const split = next < 0 ? pairs.length : next;
    return { cell, earlier: pairs.subarray(0, split), later: pairs.subarray(split) };
  }, [board, pairs, cell]);

  const marks = useMemo((): Marks => {
    const badges = found && { values: found.counts };
    if (!focus) return { badges };
    const tints = new Int8Array(board.cells.length).fill(-1);
    tints[focus.cell] = 0;
    for (const other of focus.later) tints[other] = 3;
    const outlines: Marks["outlines"] = [
      { cells: [focus.cell], tone: "info" },
      { cells: focus.later, tone: "bad" },
      { cells: focus.earlier, tone: "bad" },
    ];
    return { badges, tints, outlines };
  }, [board, found, focus]);
  useMarks("overlay", marks);

  if (!found) return <>{trouble(inversions)}</>;
  if (!focus) {
    return (
      <>
        {say("overlay-inversions-sum", { count: found.working.sum })} {say("overlay-inversions-advice")}
      </>
    );
  }
  const { later, earlier } = focus;
  return (
    <>
      {say("overlay-inversions-of-tile", {
        tile: nameOf(board, focus.cell),
        count: later.length,
        others: namesOf(board, later),
      })}{" "}
      {earlier.length > 0 && say("overlay-inversions-counted-by", { others: namesOf(board, earlier) })}
    </>
  );
}

const cycleAt = ({ cells, ends }: Cycles, index: number) => cells.subarray(ends[index - 1] ?? 0, ends[index]);

function arrowsRound(cycle: Uint32Array, first = 0): Arrow[] {
  const at = (step: number) => cycle[(first + step) % cycle.length] ?? 0;
  const length = Math.min(cycle.length, LONGEST_TRAIL);
  return Array.from({ length }, (_, step) => ({ from: at(step), to: at(step + 1), tone: "info" }));
}

export function CyclesOverlay() {
  const { board } = setup.value;
  const [found, cell] = [cycles.result.value, hovered.value ?? -1];
  const cycleOf = useMemo(() => {
    if (!found) return undefined;
    const indices = new Int32Array(board.cells.length).fill(-1);
    for (let place = 0, index = 0; place < found.cells.length; place++) {
      if (place === found.ends[index]) index++;
      indices[found.cells[place] ?? 0] = index;
    }
    return indices;
  }, [board, found]);
  const tints = useSteadyTints(cycleOf);
  const chosen = cycleOf?.[cell] ?? -1;
  const cycle = useMemo(() => (found && chosen >= 0 ? cycleAt(found, chosen) : undefined), [found, chosen]);

  const marks = useMemo((): Marks => {
    if (cycle) return { tints, arrows: arrowsRound(cycle, cycle.indexOf(cell)) };
    if (!found || found.cells.length > MOST_ARROWS) return { tints };
    return { tints, arrows: Array.from(found.ends).flatMap((_, index) => arrowsRound(cycleAt(found, index))) };
  }, [tints, found, cycle, cell]);
  useMarks("overlay", marks);

  if (!found) return <>{trouble(cycles)}</>;
  if (found.ends.length === 0) return <>{say("overlay-no-cycles")}</>;
  if (cycle) {
    const tiles = namesOf(board, cycle).join(" → ");
    return <>{say("overlay-cycle", { length: cycle.length, swaps: cycle.length - 1, tiles })}</>;
  }
  return (
    <>
      {say(found.cells.length > MOST_ARROWS ? "overlay-cycles-advice" : "overlay-cycles-arrows")}{" "}
      {say("overlay-cycles-sum", { cells: found.cells.length, cycles: found.ends.length, swaps: found.swaps })}
    </>
  );
}

/** The empty cell, if there is just one. */
function loneEmpty(board: Layout | undefined): number | undefined {
  const cell = board?.cells.indexOf(CellKind.Empty) ?? -1;
  return cell >= 0 && !board?.cells.includes(CellKind.Empty, cell + 1) ? cell : undefined;
}

export function CheckerboardOverlay() {
  const { board } = setup.value;
  const [empty, home] = [loneEmpty(board), loneEmpty(goal.value)];
  const marks = useMemo((): Marks => {
    const outlines: Marks["outlines"] = home === undefined ? [] : [{ cells: [home], tone: "info" }];
    return { checkerboard: true, outlines };
  }, [home]);
  useMarks("overlay", marks);

  if (empty === undefined || home === undefined) return <>{say("overlay-colour-changes")}</>;
  const colourOf = (cell: number) => (isDark(board, cell) ? "dark" : "light");
  return <>{say("overlay-colours", { colours: `${colourOf(empty)}-${colourOf(home)}` })}</>;
}
