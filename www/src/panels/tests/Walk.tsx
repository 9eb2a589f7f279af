// The user's own try at a thorough test, under the board.
import { computed } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { useMarks } from "../../board/layers.js";
import type { WalkReport } from "../../engine/instance.js";
import { say } from "../../engine/words.js";
import { restart } from "../../state/actions.js";
import { lastChange, movesMade, puzzle } from "../../state/document.js";
import { fields, setFields } from "../../state/fields.js";
import { ask } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { IconButton } from "../../ui/Icon.js";
import { Reply } from "../../ui/Reply.js";

const walked = computed(() => movesMade());
const walk = ask("quick", "checkWalk", () => [puzzle.value, walked.value]);

const stop = () => setFields({ walk: undefined });

export function Walk() {
  const link = fields.value;
  // A walk ends with its board, unless the next board comes with a link of its own.
  useEffect(() => {
    const since = puzzle.peek();
    return lastChange.subscribe(({ kind }) => {
      if (kind !== "slide" && puzzle.peek() !== since && fields.peek() === link) stop();
    });
  }, [link]);
  return (
    <section class="activity activity-head" aria-label={say("walk-title")}>
      <Reply of={walk.result.value ?? false}>
        <AnswerView query={walk}>{(report) => <Report report={report} />}</AnswerView>
      </Reply>
      <IconButton icon="close" label={say("walk-stop")} onClick={stop} />
    </section>
  );
}

function standingOf({ used, total, firstRepeat, isComplete, isStuck }: WalkReport): [tone: string, text: string] {
  if (firstRepeat !== undefined) return ["bad", `✕ ${say("walk-repeat", { move: firstRepeat + 1 })}`];
  if (isStuck) return ["bad", `✕ ${say("walk-stuck", { left: total - used })}`];
  if (isComplete) return ["good", `✓ ${say("walk-complete", { total })}`];
  return ["", say("walk-progress", { used, total })];
}

function Report({ report }: { report: WalkReport }) {
  const { used, unusedExits } = report;
  const marks = useMemo(() => {
    const arrow = (index: number) => ({
      from: unusedExits[2 * index] ?? 0,
      to: unusedExits[2 * index + 1] ?? 0,
      tone: "info" as const,
    });
    return { arrows: Array.from({ length: unusedExits.length / 2 }, (_, index) => arrow(index)) };
  }, [unusedExits]);
  useMarks("extra", walk.result.value === report ? marks : undefined);

  const [tone, text] = standingOf(report);
  return (
    <p class={`walk-report ${tone}`}>
      {text}{" "}
      {used > 0 && (
        <button type="button" class="link" onClick={restart}>
          {say("start-again")}
        </button>
      )}
    </p>
  );
}
