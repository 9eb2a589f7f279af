// Three ways of seeing parity: inversions, cycles and the checkerboard.
import { useMemo } from "preact/hooks";
import { isDark } from "../../../board/draw/palette.js";
import { useMarks } from "../../../board/layers.js";
import type { Arrow, Marks } from "../../../board/marks.js";
import { CellKind, type Cycles, type Layout } from "../../../engine/instance.js";
import { hasLabel, kindAt, labelAt } from "../../../engine/layout.js";
import { goal, setup } from "../../../state/document.js";
import { hovered } from "../../../state/editor.js";
import type { Question } from "../../../state/question.js";
import { counted, forThisScreen, grouped } from "../../../ui/words.js";
import { useSteadyTints } from "../tints.js";
import { cycles, hoveredPairs, inversions } from "./questions.js";

/** Labels in a caption. */
const MOST_LABELS = 8;
/** Arrows that can be told apart. With more, only the cycle under the pointer gets them. */
const MOST_ARROWS = 25;
/** Arrows along that one cycle. */
const LONGEST_TRAIL = 200;

/** What stands in for a caption while there is no answer. */
function trouble({ answer: { value } }: Question<unknown>): string {
  return value.status === "failed" ? value.message : "";
}

function nameOf(board: Layout, cell: number): string {
  return labelAt(board, cell).slice(0, 12) || "empty";
}

function namesOf(board: Layout, cells: Uint32Array, joint: string): string {
  const names = Array.from(cells.subarray(0, MOST_LABELS), (cell) => nameOf(board, cell));
  return [...names, ...(cells.length > MOST_LABELS ? ["…"] : [])].join(joint);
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
    const sum = counted(found.working.sum, "inversion");
    return (
      <>
        {sum} in all. A small number counts the later tiles that belong earlier.{" "}
        {forThisScreen("Point at a tile for its pairs.")}
      </>
    );
  }
  const { later, earlier } = focus;
  return (
    <>
      Tile {nameOf(board, focus.cell)} counts {counted(later.length, "inversion")}
      {later.length > 0 && `, with ${namesOf(board, later, ", ")}`}.
      {earlier.length > 0 && ` It is counted by ${namesOf(board, earlier, ", ")}.`}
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
  if (found.ends.length === 0) return <>Everything is in its place, so there are no cycles.</>;
  if (cycle) {
    const cost = counted(cycle.length - 1, "swap");
    return (
      <>
        A cycle of {grouped(cycle.length)} takes {cost}: {namesOf(board, cycle, " → ")}.
      </>
    );
  }
  const hint =
    found.cells.length > MOST_ARROWS
      ? forThisScreen("Point at a tile to follow its cycle")
      : "Arrows lead each tile home";
  return (
    <>
      {hint}. {counted(found.cells.length, "cell")} in {counted(found.ends.length, "cycle")} take{" "}
      {grouped(found.cells.length)} − {grouped(found.ends.length)} = {counted(found.swaps, "swap")} to sort.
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

  if (empty === undefined || home === undefined) return <>Every slide moves an empty cell to the other colour.</>;
  const [now, wanted] = [empty, home].map((cell) => (isDark(board, cell) ? "dark" : "light"));
  return (
    <>
      The empty cell is on {now} and its outlined home on {wanted}, so every way home takes an{" "}
      {now === wanted ? "even" : "odd"} number of slides.
    </>
  );
}
