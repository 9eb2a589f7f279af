import { group, permutation, say } from "slidelab";
import { eachBoard, exactly, notesOn, type Task } from "./task.js";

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
          say("cycles-line-order", { even: found.sign > 0, order: found.order }),
          say("cycles-line-group", { trivial: factors.length === 0, group: factors.join(" × ") }),
          ...notesOn(analysis),
        ],
      };
    }),
};
