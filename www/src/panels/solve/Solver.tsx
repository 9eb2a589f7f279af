// Carries out what the buttons ask for, and shows the hint.
import { metric } from "../../state/metric.js";
import "./solve.css";
import { useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useMarks } from "../../board/layers.js";
import { dropOldHint, giveHint, hintMarks } from "./hint.js";
import { stopSearch } from "./search.js";
import { showComparison, showSolution } from "./solution.js";

/** A new object for each press. */
export interface Wish {
  kind: keyof typeof GRANT;
}

const GRANT = { hint: giveHint, solve: showSolution, compare: showComparison };

export function Solver({ wish }: { wish: Wish }) {
  useSignalEffect(dropOldHint);
  useEffect(() => metric.subscribe(stopSearch), []);
  useEffect(() => GRANT[wish.kind](), [wish]);
  useEffect(() => stopSearch, []);
  useMarks("extra", hintMarks.value);
  return null;
}
