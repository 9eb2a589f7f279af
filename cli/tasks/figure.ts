import { figure } from "slidelab";
import type { Task } from "./task.js";

export const figureTask: Task = {
  columns: [],
  isOneFile: true,
  items: (text, { reading, look }) => [
    {
      answer() {
        const svg = figure(text, { ...reading, ...look });
        return { data: () => ({ svg }), lines: () => [svg.trimEnd()] };
      },
    },
  ],
};
