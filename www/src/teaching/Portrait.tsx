import { useMemo } from "preact/hooks";
import type { Marks } from "../board/marks.js";
import { Thumbnail } from "../board/Thumbnail.js";
import { CellKind, type Setup } from "../engine/instance.js";
import { goalOf } from "./links.js";

const PLAIN = -1;
const ORANGE = 1;

/** Makes the tiles that are out of place stand out. */
export function misplaced(setup: Setup): Marks {
  const goal = goalOf(setup) ?? setup.board;
  return { tints: Array.from(setup.board.cells, (code, cell) => (code === goal.cells[cell] ? PLAIN : ORANGE)) };
}

const marksFor = (setup: Setup): Marks =>
  goalOf(setup) ? misplaced(setup) : { checkerboard: setup.board.cells.includes(CellKind.Free) };

/** The picture on a card that leads to a board. The card's words say what it shows. */
export function Portrait({ setup, width, height }: { setup: Setup; width: number; height?: number }) {
  const marks = useMemo(() => marksFor(setup), [setup]);
  return (
    <div class="portrait" aria-hidden="true" style={{ minWidth: `${width}px`, minHeight: `${height ?? 0}px` }}>
      <Thumbnail board={setup.board} goal={setup.drawnGoal} label="" width={width} height={height} marks={marks} />
    </div>
  );
}
