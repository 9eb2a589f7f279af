import { type Loss, type Measure, type Reviewed, readSubmissions, review } from "slidelab";
import { fail } from "../failure.js";
import { counted, grouped, notesOn, type Report, type Task } from "./task.js";

function headline({ fault, reachesGoal, length, goal, hint }: Reviewed, hasMoves: boolean): string {
  if (fault) return `Illegal. ${fault.message}`;
  if (reachesGoal) return `Solved in ${counted(length, "move")}.`;
  if (!hasMoves) return "No moves were found. Write them under the board, after “Moves:”.";
  const legal = `${counted(length, "move")}, all legal`;
  return goal ? `Not solved. ${legal}, but they do not end at the goal.${hint ? ` ${hint}` : ""}` : `${legal}.`;
}

function beside({ metric, length, shortest, lowerBound }: Measure): string {
  const best = shortest ?? lowerBound;
  const rest =
    best === undefined ? "" : `; the shortest has ${shortest === undefined ? "at least " : ""}${grouped(best)}`;
  return `${metric}: ${grouped(length)}${rest}`;
}

const stretchOf = ({ first, last, lost }: Loss) =>
  `${lost} at ${first === last ? `move ${first}` : `moves ${first} to ${last}`}`;

function report(reviewed: Reviewed, hasMoves: boolean): Report {
  const { start, board, moves: _, fault, ...rest } = reviewed;
  const { measures, metric, losses, hasEveryLoss, isImpossible } = reviewed;
  const { shortest = null, lowerBound = null } = measures.find((each) => each.metric === metric) ?? {};
  const lost = losses.map(stretchOf).join(", ");
  return {
    outcome: fault ? "illegal" : reviewed.reachesGoal ? "solved" : "not solved",
    data: () => ({ board: start, end: board, ...rest, fault: fault ?? null, shortest, lowerBound, lost }),
    lines: () => [
      headline(reviewed, hasMoves),
      ...(isImpossible ? ["This board cannot be solved."] : []),
      ...(reviewed.reachesGoal ? measures.map(beside) : []),
      ...(lost ? [`${hasEveryLoss ? "lost" : "lost in loops alone"}: ${lost}`] : []),
      ...notesOn(reviewed),
    ],
  };
}

export const checkTask: Task = {
  columns: [
    "board",
    "goal",
    "reachesGoal",
    "length",
    "shortest",
    "lowerBound",
    "lost",
    "fault",
    "assumptions",
    "warnings",
  ],
  items(text, { reading, metric, letters, timeLimit, memory }) {
    const all = readSubmissions(text, reading);
    if (all.length === 0) fail("input", "This text holds no board.");
    return all.map(({ line, name, board, goal = reading.goal, moves, refusal }, index) => ({
      place: all.length > 1 || name ? { number: index + 1, line, name } : undefined,
      answer(onProgress) {
        if (refusal) fail("input", refusal);
        const options = { ...reading, goal, moves, metric, letters, timeLimit, memory, onProgress };
        return report(review(board, options), moves !== "");
      },
    }));
  },
};
