// The board as a task borrows it.
import { useLayoutEffect, useState } from "preact/hooks";
import { type Setup, withCore } from "../../engine/instance.js";
import { edit } from "../../state/actions.js";
import { borrow, type Rules } from "../../state/activity.js";
import { type Change, lastChange, movesMade } from "../../state/document.js";

interface Work {
  /** Made already: slides as `writtenMoves` gives them, or a swap of two cells such as `6 7`. */
  moves?: string;
  swap?: string;
  /** Hears each change that the student makes. */
  onChange?(change: Change): void;
}

/** Shows `start` for as long as the component lasts. The function returned sets the board up again. */
export function useBoard(start: Setup, rules: Rules, { moves, swap = "", onChange }: Work = {}): () => void {
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    const made = moves ? withCore((core) => core.readMoves(start, moves, "tile")).moves : undefined;
    const giveBack = borrow(start, rules, made);
    const [a, b] = swap.split(" ").map(Number);
    if (a !== undefined && b !== undefined) edit({ swap: [[a, b]] });
    const restored = lastChange.peek();
    const stop = lastChange.subscribe((change) => change !== restored && change.kind !== "open" && onChange?.(change));
    return () => {
      stop();
      giveBack();
    };
  }, [start, String(rules.tools), rules.showsAnswers, tries]);
  return () => setTries(tries + 1);
}

export const writtenMoves = (start: Setup): string => withCore((core) => core.writeMoves(start, movesMade(), "tile"));
