import { judge } from "slidelab";
import type { Task } from "./task.js";

export const judgeTask: Task = (text, { memory, onProgress }) => {
  const answer = judge(text, { memory, onProgress });
  return { data: () => ({ answer }), lines: () => [answer] };
};
