// The user's own try at a thorough test, under the board.
import { computed } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { useMarks } from "../../board/layers.js";
import type { WalkReport } from "../../engine/instance.js";
import { restart } from "../../state/actions.js";
import { lastChange, movesMade, puzzle } from "../../state/document.js";
import { params, setParams } from "../../state/params.js";
import { ask } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { IconButton } from "../../ui/Icon.js";
import { Reply } from "../../ui/Reply.js";

const walked = computed(() => movesMade());
const walk = ask("quick", "checkWalk", () => [puzzle.value, walked.value]);

const stop = () => setParams({ walk: undefined });

export function Walk() {
  const link = params.value;
  // A walk ends with its board, unless the next board comes with a link of its own.
  useEffect(() => {
    const since = puzzle.peek();
    return lastChange.subscribe(({ kind }) => {
      if (kind !== "slide" && puzzle.peek() !== since && params.peek() === link) stop();
    });
  }, [link]);
  return (
    <section class="activity activity-head" aria-label="Your walk">
      <Reply of={walk.result.value ?? false}>
        <AnswerView question={walk}>{(report) => <Report report={report} />}</AnswerView>
      </Reply>
      <IconButton icon="close" label="Stop walking" onClick={stop} />
    </section>
  );
}

function Report({ report }: { report: WalkReport }) {
  const { used, total, firstRepeat, unusedExits, isComplete, isStuck } = report;
  const marks = useMemo(() => {
    const arrow = (index: number) => ({
      from: unusedExits[2 * index] ?? 0,
      to: unusedExits[2 * index + 1] ?? 0,
      tone: "info" as const,
    });
    return { arrows: Array.from({ length: unusedExits.length / 2 }, (_, index) => arrow(index)) };
  }, [unusedExits]);
  useMarks("extra", walk.result.value === report ? marks : undefined);

  let [tone, text] = ["", `${used} of ${total} moves made. The arrows show those that are left from here.`];
  if (firstRepeat !== undefined)
    [tone, text] = ["bad", `✕ Move ${firstRepeat + 1} had been made before, from the same position. Undo it.`];
  else if (isStuck)
    [tone, text] = ["bad", `✕ Stuck: no new move is left here, but ${total - used} are left elsewhere.`];
  else if (isComplete) [tone, text] = ["good", `✓ All ${total} moves, each once. That is a shortest thorough test.`];
  return (
    <p class={`walk-report ${tone}`}>
      {text}{" "}
      {used > 0 && (
        <button type="button" class="link" onClick={restart}>
          Start again
        </button>
      )}
    </p>
  );
}
