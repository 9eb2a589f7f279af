// Blocks on the page. Their panels are fetched when they are first shown.

import { say } from "../../engine/words.js";
import { lazy } from "../../ui/lazy.js";
import type { Kind } from "../kind.js";
import { blocksBoard } from "./board.js";
import { HUARONG_DAO } from "./firstBoard.js";

export const blocks: Kind = {
  ...blocksBoard,
  get name() {
    return say("topic-blocks");
  },
  firstBoard: HUARONG_DAO,
  Line: lazy(async () => (await import("./Verdict.js")).VerdictLine),
  Actions: lazy(async () => (await import("./Verdict.js")).Actions),
  mixing: {
    title: "blocks-mix",
    Form: lazy(async () => (await import("../../panels/explore/ScrambleChoices.js")).ScrambleChoices),
  },
  Building: lazy(async () => (await import("./Building.js")).Building),
  Verdict: lazy(async () => (await import("./Verdict.js")).VerdictCard),
  Folds: lazy(async () => (await import("./Folds.js")).Folds),
};
