// Hint, Solve and Compare, for a board that can be solved. What they do is fetched when one of them is first pressed.
import { useSignal } from "@preact/signals";
import { say } from "../../engine/words.js";
import { isSolvingByHand } from "../../state/document.js";
import { notify } from "../../state/notices.js";
import { lazy } from "../../ui/lazy.js";
import type { Wish } from "./Solver.js";

const Solver = lazy(async () => (await import("./Solver.js")).Solver);

export function SolveButtons({ isSolved }: { isSolved: boolean }) {
  const wish = useSignal<Wish | undefined>(undefined);
  const reason = isSolved ? say("solve-at-goal") : undefined;
  const hasArrived = isSolved && isSolvingByHand.value;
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
      {button("hint", say("hint"), say("solve-hint-title"))}
      {hasArrived ? (
        <button type="button" title={say("solve-compare-title")} onClick={() => ask("compare")}>
          {say("solve-compare")}
        </button>
      ) : (
        button("solve", say("solve-solve"), say("solve-solve-title"))
      )}
      {wish.value && <Solver wish={wish.value} />}
    </>
  );
}
