import { group, permutation } from "slidelab";
import { eachBoard, exactly, grouped, notesOn, type Task } from "./task.js";

export const cyclesTask: Task = {
  columns: ["board", "goal", "cycles", "sign", "order", "group", "assumptions", "warnings"],
  items: (text, options) =>
    eachBoard(text, options, (analysis) => {
      const { timeLimit, memory } = options;
      const found = permutation(analysis.board, exactly(analysis));
      const { factors } = group(analysis.board, { ...exactly(analysis), timeLimit, memory });
      return {
        data: () => ({ ...analysis, ...found, group: factors }),
        lines: () => [
          found.cycles,
          `${found.sign > 0 ? "even" : "odd"}, of order ${grouped(found.order)}`,
          `group of the slides: ${factors.join(" × ") || "trivial"}`,
          ...notesOn(analysis),
        ],
      };
    }),
};
