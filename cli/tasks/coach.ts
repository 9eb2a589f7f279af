import { type CoachStage, coach, say, writeMoves } from "slidelab";
import { eachBoard, exactly, notesOn, type Task } from "./task.js";

/** `letters` has one for each slide of all the stages. */
function* linesOf(stages: CoachStage[], letters: string): Generator<string> {
  let made = 0;
  for (const { title, steps } of stages) {
    if (steps.length > 0) yield title;
    for (const { text, moves } of steps) {
      yield `  ${text}`;
      yield `    ${say("coach-line-slides", { moves: letters.slice(made, made + moves.length / 2) })}`;
      made += moves.length / 2;
    }
  }
}

export const coachTask: Task = {
  columns: ["board", "goal", "solved", "length", "notation", "assumptions", "warnings"],
  items: (text, options) =>
    eachBoard(text, options, (analysis, onProgress) => {
      const [{ timeLimit, memory }, reading] = [options, exactly(analysis)];
      const { solved, stages } = coach(analysis.board, { ...reading, timeLimit, memory, onProgress });
      const moves = stages.flatMap(({ steps }) => steps.flatMap(({ moves }) => moves));
      const [length, notation] = [moves.length / 2, writeMoves(analysis.board, moves, { ...reading, repeats: false })];
      return {
        data: () => ({ ...analysis, solved, length, notation, stages }),
        lines: () => [say("coach-line-head", { solved, length }), ...notesOn(analysis), ...linesOf(stages, notation)],
        solvable: solved,
      };
    }),
};
