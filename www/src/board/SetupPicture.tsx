// A small picture of a board with its goal.

import type { Setup } from "../engine/instance.js";
import { withStarter } from "../engine/stages.js";
import { say } from "../engine/words.js";
import { Thumbnail } from "./Thumbnail.js";
import "./choices.css";

interface Props {
  setup: Setup;
  /** What the board is, for screen readers. */
  label: string;
  width: number;
  height?: number;
  /** A goal that has a name is pictured too. */
  showsAnyGoal?: boolean;
}

/** Blocks show their goal on the board. That of tiles stands beside it. */
export function SetupPicture({ setup, label, width, height = width, showsAnyGoal }: Props) {
  const { board, drawnGoal } = setup;
  const goal = board.mode === "tiles" && (drawnGoal ?? (showsAnyGoal && withStarter((core) => core.goalOf(setup))));
  if (!goal) return <Thumbnail board={board} goal={drawnGoal} label={label} width={width} height={height} />;
  return (
    <span class="setup-pair">
      <Thumbnail board={board} label={label} width={height * 0.7} height={height} />
      <span aria-hidden="true">→</span>
      <Thumbnail board={goal} label={say("its-goal")} width={height * 0.7} height={height} />
    </span>
  );
}
