import type { Marks } from "../../board/marks.js";
import type { Layout } from "../../engine/instance.js";
import { say } from "../../engine/words.js";
import type { Still } from "../still.js";
import { drawing } from "./paint.js";
import { piecesOf } from "./pieces.js";

/** More ghosts than this would hide the pieces, so they show only while the goal is being set. */
const MOST_GHOSTS = 4;

/** The words on a piece's ghost. */
export const badgeOf = (name: string): string => say("blocks-goal-badge", { piece: [...name].slice(0, 3).join("") });

export const goalMarks = (goal: Layout | undefined): Marks => ({
  goal,
  ghostBadges: new Map([...piecesOf(goal).keys()].map((name) => [name, badgeOf(name)])),
  hidesGhosts: piecesOf(goal).size > MOST_GHOSTS,
});

export const still: Still = { drawing, overlays: {}, goalMarks };
