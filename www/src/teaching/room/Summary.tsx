import { type Setup, type Task, withCore } from "../../engine/instance.js";
import { type RunOptions, run } from "../../engine/lanes.js";
import type { Purpose } from "../../engine/link.js";
import { say, sentences } from "../../engine/words.js";
import { sizeOf } from "../../exchange/size.js";
import { addressOf, readLink, writeLink } from "../../state/links.js";
import { useWork } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { withoutPhotos } from "../assignment/photos.js";
import { setupIn } from "../links.js";
import { type Line, Report } from "../Report.js";
import { useStill } from "../task/board.js";
import { NO_RESPONSE, type Response } from "../task/response.js";
import { clockText, whyImpossible } from "./finish.js";
import type { Work } from "./work.js";

/** Cells up to which a board is named by its text. */
const MOST_SPELT = 100;

function nameOf(setup: Setup): string {
  if (setup.board.cells.length > MOST_SPELT) return say("opening-board", { size: sizeOf(setup.board) });
  const { board, goal } = withCore((core) => core.canonical(setup));
  const aim = setup.drawnGoal ? goal : setup.goalName;
  return aim === "rows" ? board : `${board} -> ${aim}`;
}

async function describeGuess(task: Task, response: Response, number: number, options: RunOptions): Promise<string> {
  const { given, words, checked, gaveUp } = response;
  const answer = checked ? (await run("quick", "markAnswer", [task, { given }], options)).answer : "";
  const outcome = gaveUp ? "gaveUp" : !checked ? "none" : checked.isRight ? "right" : "wrong";
  const line = say("report-guess", { number, board: nameOf(setupIn(task)), answer, outcome });
  return sentences([line, words.trim() && say("report-reason", { words: words.trim() })]);
}

async function describeLevel(task: Task, response: Response, number: number, options: RunOptions): Promise<Line> {
  const { best, gaveUp, par, checked, given, began = 0, ended = 0 } = response;
  const { count = 0, time = 0 } = best ?? {};
  const outcome = best ? "solved" : !gaveUp ? "none" : (await whyImpossible(task, options)) ? "impossible" : "gaveUp";
  const line = say("report-level", { number, outcome, count, time: clockText(time) });
  // After Play again, the moves that are kept may not be those of the best try.
  const moves = checked && ended - began === time && given;
  // A photo in each line would be too long for any chat.
  const link = moves && addressOf(writeLink({ ...withoutPhotos(readLink(task.board)), moves }));
  const result = best && par ? sentences([line, say("report-par", { par })]) : line;
  return link ? [result, say("report-replay", { link })] : result;
}

interface Props {
  purpose: Purpose;
  title: string;
  tasks: Task[];
  responses: Response[];
  work: Work;
}

export function Summary({ purpose, title, tasks, responses, work }: Props) {
  useStill(tasks.at(-1));
  const isQuiz = purpose === "guess";
  const right = responses.filter(({ checked, best }) => best ?? checked?.isRight).length;
  const score = say("report-score", { purpose, right, count: tasks.length });
  const describe = isQuiz ? describeGuess : describeLevel;
  const lines = useWork(
    (options) =>
      Promise.all(tasks.map((task, place) => describe(task, responses[place] ?? NO_RESPONSE, place + 1, options))),
    [tasks],
  );
  const sign = (signed: string) => work.update({ signed });
  return (
    <section class="card stack task" aria-label={say("room-summary")}>
      <p class="prompt">{score}</p>
      <AnswerView query={lines}>
        {(lines) => (
          <Report lines={[title, score, ...lines]} signature={isQuiz ? [work.value.signed, sign] : undefined} />
        )}
      </AnswerView>
    </section>
  );
}
