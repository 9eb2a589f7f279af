import type { Marks } from "../../board/marks.js";
import { CellKind, type HoleReach } from "../../engine/instance.js";
import { isDominoHalf, kindOf } from "../../engine/layout.js";
import type { Still } from "../still.js";
import { drawing } from "./paint.js";

/** Nothing is marked while nothing can slide. */
export const isStuck = ({ isComplete, arrivals }: HoleReach): boolean => isComplete && arrivals.length === 0;

export const reachMarks = (found: HoleReach): Marks =>
  isStuck(found) ? {} : { dots: [{ cells: found.cells, tone: "good" }] };

export const still: Still = {
  drawing,
  overlays: {
    reach(core, setup) {
      const kinds = Array.from(setup.board.cells, kindOf);
      return kinds.includes(CellKind.Empty) && kinds.some(isDominoHalf) ? reachMarks(core.holeReach(setup)) : {};
    },
    directions: () => ({ directions: true }),
    checkerboard: () => ({ checkerboard: true }),
  },
};
