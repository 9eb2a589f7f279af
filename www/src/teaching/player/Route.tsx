// The last hint: an arrow for each slide of the step's route, for as long as the student follows it.

import { useMemo } from "preact/hooks";
import { describePlace } from "../../board/describe.js";
import { useMarks } from "../../board/layers.js";
import type { Marks } from "../../board/marks.js";
import { withCore } from "../../engine/instance.js";
import { labelAt } from "../../engine/layout.js";
import { say } from "../../engine/words.js";
import { rich } from "../../ui/rich.js";
import { type Attempt, lengthOf, slidesOf } from "./attempt.js";

export function Route({ attempt, route }: { attempt: Attempt; route: string }) {
  const { start, now } = attempt;
  const { moves } = useMemo(() => withCore((core) => core.readMoves(start, route, "tile")), [start, route]);
  const made = slidesOf(attempt);
  const [from, to] = made.every((cell, index) => cell === moves[index]) ? moves.subarray(made.length) : [];
  const hasNext = from !== undefined && to !== undefined;

  const marks = useMemo((): Marks => ({ arrows: hasNext ? [{ from, to, tone: "info" }] : [] }), [from, to]);
  useMarks("extra", marks);

  if (!hasNext) return <p class="callout">{say("route-left")}</p>;
  const slide = {
    tile: labelAt(now.board, from) ?? "",
    place: describePlace(now.board, to),
    number: lengthOf(attempt) + 1,
    total: withCore((core) => core.moveCount(start, moves)),
  };
  return <p class="callout">{rich("route-next", { ...slide, labelled: slide.tile !== "" })}</p>;
}
