// Dominoes on the page. Their panels are fetched when they are first shown.

import { say } from "../../engine/words.js";
import { lazy } from "../../ui/lazy.js";
import type { Kind } from "../kind.js";
import { dominoesBoard } from "./board.js";

export const dominoes: Kind = {
  ...dominoesBoard,
  get name() {
    return say("topic-dominoes");
  },
  firstBoard: "#d=......./...O.../......./......./.......",
  Line: lazy(async () => (await import("./TilingsCard.js")).TilingsLine),
  Actions: lazy(async () => (await import("./DominoBar.js")).DominoBar),
  mixing: { title: "dominoes-choose", Form: lazy(async () => (await import("./DominoBar.js")).TilingChoices) },
  Building: lazy(async () => (await import("./ShapeMenu.js")).ShapeMenu),
  Verdict: lazy(async () => (await import("./TilingsCard.js")).TilingsCard),
  FramedVerdict: lazy(async () => (await import("./DominoOverlays.js")).OverlayLegend),
  Folds: lazy(async () => (await import("./DominoFolds.js")).DominoFolds),
};
