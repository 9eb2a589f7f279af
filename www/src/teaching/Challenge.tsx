// A puzzle for a friend: a title, the goal, par and a clock. The finish gives a replay to send back.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Setup } from "../engine/instance.js";
import { numeral, say } from "../engine/words.js";
import { countMoves, isAtGoal, laboratory, movesMade, puzzle, trail } from "../state/document.js";
import { fields } from "../state/fields.js";
import { addressOf, writeLink } from "../state/links.js";
import { metric } from "../state/metric.js";
import { useAsk } from "../state/query.js";
import { Stored, textOf, wholeOf } from "../state/stored.js";
import { Reply } from "../ui/Reply.js";
import { copy } from "../ui/transfer.js";
import { useBoard, writtenMoves } from "./task/board.js";
import { Feedback, TaskCard } from "./task/TaskCard.js";

/** This tab's try at a board. Times are in milliseconds since 1970, and 0 until they have come. */
const current = new Stored("sessionStorage", "slidelab-challenge", ({ board, moves, began, ended }) => ({
  board: textOf(board),
  moves: textOf(moves),
  began: wholeOf(began),
  ended: wholeOf(ended),
}));

const tryAt = (board: string) =>
  current.value.board === board ? current.value : { board, moves: "", began: 0, ended: 0 };

const LONGEST_TITLE = 100;

/** The link's own par, or else the best solution found in five seconds. Nothing before then, or if there is none. */
function usePar(start: Setup): number | undefined {
  const linked = fields.value.par;
  const search = { shortest: true, metric: metric.value, timeLimit: 5000 };
  const found = useAsk("solve", "solve", linked ? undefined : [start, search], [start, linked, search.metric]);
  return linked ?? found.result.value?.length;
}

export function Challenge() {
  const start = laboratory.value;
  const board = useMemo(() => writeLink({ setup: start }), [start]);
  return <Playing key={board} start={start} board={board} />;
}

function Playing({ start, board }: { start: Setup; board: string }) {
  const { title, picture, numbers } = fields.value;
  const { moves, began, ended } = tryAt(board);
  function onChange(): void {
    const moves = writtenMoves(start);
    const isWon = moves !== "" && isAtGoal.peek();
    current.value = { board, moves, began: tryAt(board).began || Date.now(), ended: isWon ? Date.now() : 0 };
  }
  const reset = useBoard(start, { tools: ended ? [] : ["slide"] }, { moves, onChange });
  const startAgain = () => {
    current.value = tryAt("");
    reset();
  };
  const par = usePar(start);
  const length = trail.value && puzzle.value === start ? countMoves(movesMade()) : 0;

  const head = (
    <>
      <h2 class="task-title">{title?.slice(0, LONGEST_TITLE) || say("challenge-untitled")}</h2>
      <dl class="scores">
        <Score name={say("label-moves")} value={numeral(length)} />
        <Score name={say("challenge-par")} value={par ? numeral(par) : "?"} />
        <Clock began={began} ended={ended} />
      </dl>
    </>
  );
  const result = { count: length, time: clockText(ended - began) };
  const replay = () =>
    say("challenge-replay", {
      ...result,
      link: addressOf(writeLink({ picture, numbers, metric: metric.value, moves, setup: start })),
    });
  return (
    <TaskCard head={head} goalOf={start}>
      <Reply of={ended}>
        {ended > 0 && (
          <Feedback isRight lead={say("challenge-solved", result)}>
            {par ? againstPar(length - par) : ""}
          </Feedback>
        )}
      </Reply>
      <div class="row task-buttons">
        {ended > 0 && (
          <button type="button" class="primary" onClick={() => copy(replay(), "challenge-replay-copied")}>
            {say("challenge-copy-replay")}
          </button>
        )}
        {began > 0 ? (
          <button type="button" onClick={startAgain}>
            {ended ? say("challenge-play-again") : say("start-again")}
          </button>
        ) : (
          <p class="note">{say("challenge-clock-waits")}</p>
        )}
      </div>
    </TaskCard>
  );
}

const againstPar = (over: number) =>
  over === 0
    ? say("challenge-at-par")
    : say(over > 0 ? "challenge-over-par" : "challenge-under-par", { count: Math.abs(over) });

function clockText(milliseconds: number): string {
  const seconds = Math.max(0, Math.floor(milliseconds / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function Clock({ began, ended }: { began: number; ended: number }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = began && !ended ? setInterval(() => tick(Date.now()), 250) : undefined;
    return () => clearInterval(timer);
  }, [began, ended]);
  return <Score name={say("challenge-time")} value={clockText(began && (ended || Date.now()) - began)} />;
}

function Score({ name, value }: { name: string; value: string }) {
  return (
    <div>
      <dt class="note">{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}
