// A quiz is one task, about the link's board. The laboratory's answers come out once the student has guessed.
import { useMemo } from "preact/hooks";
import { type Setup, withCore } from "../engine/instance.js";
import { run } from "../engine/lanes.js";
import { say } from "../engine/words.js";
import { sizeOf } from "../exchange/size.js";
import { freshSeed } from "../state/actions.js";
import { visit } from "../state/address.js";
import { laboratory } from "../state/document.js";
import { fields, navigate } from "../state/fields.js";
import { follow, useAsk } from "../state/query.js";
import { partsOf, Stored } from "../state/stored.js";
import { AnswerView } from "../ui/AnswerView.js";
import { setupIn, taskOf } from "./links.js";
import { Report } from "./Report.js";
import { Asking, changed, type Response, reviveResponse } from "./task/Asking.js";

/** This tab's guesses, by their boards' links. */
const quiz = new Stored("sessionStorage", "slidelab-quiz", ({ guesses }) => ({
  guesses: Object.fromEntries(Object.entries(partsOf(guesses)).map(([link, one]) => [link, reviveResponse(one)])),
}));

const guessAbout = (link: string): Response => quiz.value.guesses[link] ?? reviveResponse({});

const checkedBoards = () => Object.keys(quiz.value.guesses).filter((board) => guessAbout(board).checked);

/** Each checked guess in the engine's words, which are not stored. */
const guessesInWords = follow(checkedBoards, (boards, options) =>
  Promise.all(
    boards.map(async (board) => {
      const [task, { given }] = [taskOf(setupIn({ board })), guessAbout(board)];
      const { answer } = await run("quick", "markAnswer", [task, { given, words: "" }], options);
      return { board, answer };
    }),
  ),
);

export function Quiz() {
  const asked = laboratory.value;
  const task = useMemo(() => taskOf(asked), [asked]);
  const response = guessAbout(task.board);
  const change = (change: Partial<Response>) =>
    quiz.update({ guesses: { ...quiz.value.guesses, [task.board]: changed(guessAbout(task.board), change) } });
  const all = checkedBoards().map(guessAbout);
  const score = { right: all.filter(({ checked }) => checked?.isRight).length, count: all.length };
  return (
    <>
      <Asking key={task.board} task={task} response={response} onChange={change} shows="laboratory">
        {response.checked && <Onward asked={asked} />}
      </Asking>
      {all.length > 0 && (
        <details class="card">
          <summary>{say("quiz-summary", score)}</summary>
          <AnswerView query={guessesInWords}>
            {(guesses) => <Report lines={[say("quiz-report-head", score), ...guesses.map(describe)]} />}
          </AnswerView>
        </details>
      )}
    </>
  );
}

function Onward({ asked }: { asked: Setup }) {
  // Of two mixed boards one is solvable, so the first is as likely to be as not.
  const [another] = useAsk("quick", "deal", [asked, "mixed", 2, freshSeed()], [asked]).result.value ?? [];
  return (
    <>
      {another && (
        <button type="button" onClick={() => visit({ ...fields.value, setup: setupIn(another) })}>
          {say("quiz-another")}
        </button>
      )}
      <button type="button" class="quiet" onClick={() => navigate({ quiz: undefined })}>
        {say("quiz-leave")}
      </button>
    </>
  );
}

/** Cells up to which a board is named by its text. */
const MOST_SPELT = 100;

function nameOf(setup: Setup): string {
  if (setup.board.cells.length > MOST_SPELT) return say("opening-board", { size: sizeOf(setup.board) });
  const { board, goal } = withCore((core) => core.canonical(setup));
  const aim = setup.drawnGoal ? goal : setup.goalName;
  return aim === "rows" ? board : `${board} -> ${aim}`;
}

function describe({ board, answer }: { board: string; answer: string }, index: number): string {
  const { checked, words } = guessAbout(board);
  const line = say("quiz-report-guess", {
    number: index + 1,
    board: nameOf(setupIn({ board })),
    answer,
    right: checked?.isRight === true,
  });
  return words.trim() ? `${line} ${say("quiz-report-reason", { words: words.trim() })}` : line;
}
