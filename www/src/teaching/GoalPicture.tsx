import { Thumbnail } from "../board/Thumbnail.js";
import { withCore } from "../engine/instance.js";
import { goal, origin } from "../state/document.js";

/** Cells up to which the goal is worth a small picture. */
const MOST_CELLS = 100;

export function GoalPicture() {
  const board = goal.value;
  if (!board || board.cells.length > MOST_CELLS) return null;
  const text = withCore((core) => core.canonical(origin.value)).goal;
  return (
    <figure class="goal-picture" style={{ "--columns": Math.min(board.cols, 6) + 0.4 }}>
      <Thumbnail board={board} label={`Goal: ${text}`} width={240} />
      <figcaption class="note">Goal</figcaption>
    </figure>
  );
}
