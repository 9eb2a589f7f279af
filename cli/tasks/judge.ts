import { judge } from "slidelab";
import type { Task } from "./task.js";

export const judgeTask: Task = {
  columns: ["answer"],
  items: (text, { timeLimit, memory }) => [
    {
      answer(onProgress) {
        const answer = judge(text, { timeLimit, memory, onProgress });
        return { data: () => ({ answer }), lines: () => [answer] };
      },
    },
  ],
};
