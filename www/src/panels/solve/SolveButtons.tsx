// Hint, Solve and Compare. What they do is fetched when one of them is first pressed.
import { useSignal } from "@preact/signals";
import { verdict } from "../../kinds/tiles/verdict/question.js";
import { beganAtGoal, isAtGoal, trail } from "../../state/document.js";
import { notify } from "../../state/notices.js";
import { lazy } from "../../ui/lazy.js";
import { playback } from "../player/playback.js";
import type { Wish } from "./Solver.js";

const Solver = lazy(async () => (await import("./Solver.js")).Solver);

/** Why there is nothing to solve. The last verdict stands in while the next is awaited, so the buttons do not flicker. */
function obstacle(): string | undefined {
  if (verdict.result.value?.solved) return "The board is at its goal already.";
  const answer = verdict.answer.value;
  const known = answer.status === "working" ? answer.outdated : verdict.result.value;
  return known?.solvable === false ? "No moves lead from this board to its goal." : undefined;
}

export function SolveButtons() {
  const wish = useSignal<Wish | undefined>(undefined);
  const reason = obstacle();
  const isOwn = trail.value && trail.value.byHand === trail.value.count;
  const hasArrived = isOwn && isAtGoal.value && !beganAtGoal.value;
  const ask = (kind: Wish["kind"]) => {
    wish.value = { kind };
  };
  // Unlike `disabled`, this keeps the focus, and lets a tap or a key ask for the reason.
  const button = (kind: Wish["kind"], name: string, title: string) => (
    <button
      type="button"
      aria-disabled={reason !== undefined}
      title={reason ?? title}
      onClick={() => (reason ? notify(reason) : ask(kind))}
    >
      {name}
    </button>
  );
  return (
    <>
      {button("hint", "Hint", "Show the next move")}
      {hasArrived && !playback.value ? (
        <button type="button" title="Compare your moves with the shortest way" onClick={() => ask("compare")}>
          Compare
        </button>
      ) : (
        button("solve", "Solve", "Find the shortest way to the goal")
      )}
      {wish.value && <Solver wish={wish.value} />}
    </>
  );
}
