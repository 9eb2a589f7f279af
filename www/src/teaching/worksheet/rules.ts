// What a reader of paper must be told, since there is no board to try things on.
import { CellKind, withCore } from "../../engine/instance.js";
import { kindOf } from "../../engine/layout.js";
import { type PlainId, say } from "../../engine/words.js";
import type { Pictured } from "../../figure/scene.js";
import { METRICS } from "../../state/metric.js";
import { goalOf } from "../links.js";

/** Each rule that any of the boards needs, once. `hasMoves` says that its moves are written or counted. */
export function rulesOf(boards: { link: Pictured; hasMoves: boolean }[]): string[] {
  const rules = boards.flatMap(({ link: { setup, metric }, hasMoves }): (PlainId | false | undefined)[] => {
    const { board, mode } = setup;
    const has = (kind: CellKind, { cells } = board) => cells.some((code) => kindOf(code) === kind);
    const goal = goalOf(setup);
    const isPlain = mode === "tiles" && board.cells.filter((code) => code === CellKind.Empty).length === 1;
    return [
      has(CellKind.Empty) && "sheet-rule-empty",
      has(CellKind.Wall) && "sheet-rule-wall",
      has(CellKind.Glued) && "sheet-rule-glued",
      board.variant === "cars" && "blocks-cars-rule",
      goal && has(CellKind.Free, goal) && (mode === "blocks" ? "sheet-rule-some-pieces" : "sheet-rule-free"),
      hasMoves && (mode === "blocks" ? "sheet-rule-named-moves" : "sheet-rule-moves"),
      hasMoves && mode !== "blocks" && !isPlain && "sheet-rule-several-empty",
      hasMoves && METRICS[metric ?? withCore((core) => core.ownMetric(mode))].rule,
    ];
  });
  return [...new Set(rules)].flatMap((id) => (id ? [say(id)] : []));
}
