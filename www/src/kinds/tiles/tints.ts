import { useMemo, useRef } from "preact/hooks";
import { carryTints } from "../../board/marks.js";
import type { Layout } from "../../engine/instance.js";
import { lastChange, setup } from "../../state/document.js";

/** Colours that have a meaning of their own. */
export const TINTS = { inHand: 1, finished: 2 };

type Tints = ArrayLike<number> | undefined;

/** The tints of the board on screen or, until those are known, the last ones moved along with their tiles. */
export function useSteadyTints(fresh: Tints): Tints {
  const { board } = setup.value;
  const last = useRef<{ tints: ArrayLike<number>; board: Layout } | undefined>(undefined);
  return useMemo(() => {
    if (fresh) last.current = { tints: fresh, board };
    else if (lastChange.peek().kind === "open") last.current = undefined;
    return fresh ?? (last.current && carryTints(last.current.tints, last.current.board, board));
  }, [fresh, board]);
}
