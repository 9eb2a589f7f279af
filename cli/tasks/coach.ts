import { type CoachStep, coach, say } from "slidelab";
import { eachBoard, exactly, notesOn, type Task } from "./task.js";

const linesOf = ({ text, letters }: CoachStep) => [`  ${text}`, `    ${say("coach-line-slides", { moves: letters })}`];

export const coachTask: Task = {
  columns: ["board", "goal", "solved", "length", "assumptions", "warnings"],
  items: (text, options) =>
    eachBoard(text, options, (analysis, onProgress) => {
      const { timeLimit, memory } = options;
      const { solved, stages } = coach(analysis.board, { ...exactly(analysis), timeLimit, memory, onProgress });
      const length = stages.flatMap(({ steps }) => steps).reduce((sum, { moves }) => sum + moves.length / 2, 0);
      return {
        data: () => ({ ...analysis, solved, length, stages }),
        lines: () => [
          say("coach-line-head", { solved, length }),
          ...stages.flatMap(({ title, steps }) => (steps.length ? [title, ...steps.flatMap(linesOf)] : [])),
          ...notesOn(analysis),
        ],
        solvable: solved,
      };
    }),
};
