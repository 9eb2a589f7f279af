// The board as the place where an answer is given: by slides, or by a swap.
import { useLayoutEffect, useState } from "preact/hooks";
import { type Form, type Setup, withCore } from "../../engine/instance.js";
import { differences } from "../../engine/layout.js";
import { edit } from "../../state/actions.js";
import { borrow, type Rules } from "../../state/activity.js";
import { lastChange, movesMade, setup } from "../../state/document.js";

/** What stands on the board, as an answer; nothing for a form that is not given there. */
function readOff(start: Setup, form: Form): string | undefined {
  if (form === "moves") return withCore((core) => core.writeMoves(start, movesMade(), "tile"));
  if (form === "cells") return differences(start.board.cells, setup.peek().board.cells, 2)?.join(" ") ?? "";
  return undefined;
}

/** Borrows the board with `given` made on it, and reports each change of that answer. Gives the way to start again. */
export function useBoard(start: Setup, rules: Rules, form: Form, given: string, onGive: (given: string) => void) {
  const [tries, setTries] = useState(0);
  useLayoutEffect(() => {
    const moves = form === "moves" ? withCore((core) => core.readMoves(start, given, "tile")).moves : undefined;
    const giveBack = borrow(start, rules, moves);
    const [a, b] = given.split(" ").map(Number);
    if (form === "cells" && a !== undefined && b !== undefined) edit({ swap: [[a, b]] });
    const restored = lastChange.peek();
    const stop = lastChange.subscribe((change) => {
      const now = change === restored || change.kind === "open" ? undefined : readOff(start, form);
      if (now !== undefined) onGive(now);
    });
    return () => {
      stop();
      giveBack();
    };
  }, [start, String(rules.tools), rules.showsAnswers, tries]);
  return () => {
    if (readOff(start, form) !== undefined) onGive("");
    setTries(tries + 1);
  };
}
