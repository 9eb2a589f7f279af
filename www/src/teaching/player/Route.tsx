// The last hint: an arrow for each slide of a shortest solution, for as long as the student follows it.
import { useMemo } from "preact/hooks";
import { describePlace } from "../../board/describe.js";
import { useMarks } from "../../board/layers.js";
import type { Marks } from "../../board/marks.js";
import { labelAt } from "../../engine/layout.js";
import { ask } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { setupOf } from "../links.js";
import { type Attempt, slidesOf } from "./attempt.js";

const REQUEST = { shortest: true };

export function Route({ attempt, board, goal }: { attempt: Attempt; board: string; goal: string | undefined }) {
  const { now } = attempt;
  const solution = useMemo(() => ask("solve", "solve", () => [setupOf({ board, goal }), REQUEST]), [board, goal]);
  const [route, made] = [solution.result.value?.moves, slidesOf(attempt)];
  const isOnRoute = !attempt.isForeign && made.every((cell, index) => cell === route?.[index]);
  const [from, to] = route && isOnRoute ? route.subarray(made.length) : [];
  const hasNext = from !== undefined && to !== undefined;

  const marks = useMemo((): Marks => ({ arrows: hasNext ? [{ from, to, tone: "info" }] : [] }), [from, to]);
  useMarks("extra", marks);

  if (!route) return <AnswerView question={solution}>{() => null}</AnswerView>;
  if (!hasNext) return <p class="callout">You have left the route. Undo, or start again, to get the arrow back.</p>;
  return (
    <p class="callout">
      <strong>Follow the arrow.</strong> Slide {labelAt(now.board, from)} to {describePlace(now.board, to)} (
      {made.length / 2 + 1} of {route.length / 2}).
    </p>
  );
}
