// Hint, Solve and Compare, for a board that can be solved. What they do is fetched when one of them is first pressed.
import { useSignal } from "@preact/signals";
import { beganAtGoal, trail } from "../../state/document.js";
import { notify } from "../../state/notices.js";
import { lazy } from "../../ui/lazy.js";
import type { Wish } from "./Solver.js";

const Solver = lazy(async () => (await import("./Solver.js")).Solver);

export function SolveButtons({ isSolved }: { isSolved: boolean }) {
  const wish = useSignal<Wish | undefined>(undefined);
  const reason = isSolved ? "The board is at its goal already." : undefined;
  const isOwn = trail.value && trail.value.byHand === trail.value.count;
  const hasArrived = isOwn && isSolved && !beganAtGoal.value;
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
      {hasArrived ? (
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
