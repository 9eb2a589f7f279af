// A puzzle for a friend: a title, the goal, par and a clock. The finish gives a replay to send back.
import { computed } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Setup, withCore } from "../engine/instance.js";
import { addressOf } from "../state/address.js";
import { isAtGoal, laboratory, movesMade, puzzle, trail } from "../state/document.js";
import { metric } from "../state/metric.js";
import { params } from "../state/params.js";
import { ask } from "../state/question.js";
import { Reply } from "../ui/Reply.js";
import { copy } from "../ui/transfer.js";
import { counted, grouped } from "../ui/words.js";
import { sharedLink } from "./links.js";
import { Stored, textOf } from "./stored.js";
import { useBoard } from "./task/board.js";
import { TaskCard } from "./task/TaskCard.js";

/** This tab's try at a board. Times are in milliseconds since 1970, and 0 until they have come. */
const current = new Stored("sessionStorage", "slidelab-challenge", ({ board, moves, began, ended }) => ({
  version: 1,
  board: textOf(board),
  moves: textOf(moves),
  began: Number(began) || 0,
  ended: Number(ended) || 0,
}));

const tryAt = (board: string) =>
  current.value.board === board ? current.value : { version: 1, board, moves: "", began: 0, ended: 0 };

const search = computed(() => ({ shortest: true, metric: metric.value, timeLimit: 5000 }));
const LONGEST_TITLE = 100;

export function Challenge() {
  const start = laboratory.value;
  const board = useMemo(() => sharedLink({}, start), [start]);
  return <Playing key={board} start={start} board={board} />;
}

function Playing({ start, board }: { start: Setup; board: string }) {
  const { title, par: linkedPar, picture, numbers } = Object.fromEntries(params.value);
  const { moves, began, ended } = tryAt(board);
  const restart = useBoard(start, { tools: ended ? [] : ["slide"] }, "moves", moves, (moves) => {
    const isWon = moves !== "" && isAtGoal.peek();
    current.value = { ...tryAt(board), moves, began: tryAt(board).began || Date.now(), ended: isWon ? Date.now() : 0 };
  });
  const startAgain = () => {
    restart();
    current.value = tryAt("");
  };

  const given = /^[1-9]\d{0,6}$/.test(linkedPar ?? "") ? Number(linkedPar) : undefined;
  const solution = useMemo(
    () => ask("solve", "solve", () => (given ? undefined : [start, search.value])),
    [start, given],
  );
  const lengthOf = (made: Uint32Array) => withCore((core) => core.moveCount(start, made, metric.value));
  const found = solution.result.value;
  // An impossible board looks like one whose par is not known yet, which keeps its secret.
  const par = given ?? found?.length;
  const length = trail.value && puzzle.value === start ? lengthOf(movesMade()) : 0;

  const head = (
    <>
      <h2 class="task-title">{title?.slice(0, LONGEST_TITLE) || "Can you solve it?"}</h2>
      <dl class="scores">
        <Score name="Moves" value={grouped(length)} />
        <Score name="Par" value={par ? grouped(par) : "?"} />
        <Clock began={began} ended={ended} />
      </dl>
    </>
  );
  const result = `Solved in ${counted(length, "move")} and ${clockText(ended - began)}`;
  const replay = () => `${result}: ${addressOf(sharedLink({ picture, numbers, metric: metric.value, moves }, start))}`;
  return (
    <TaskCard head={head} goalOf={start}>
      <Reply of={ended}>
        {ended > 0 && (
          <p class="callout moral">
            <strong class="good">✓ {result}.</strong> {par ? againstPar(length - par) : ""}
          </p>
        )}
      </Reply>
      <div class="row task-buttons">
        {ended > 0 && (
          <button type="button" class="primary" onClick={() => copy(replay(), "Your replay")}>
            Copy my replay
          </button>
        )}
        {began > 0 ? (
          <button type="button" onClick={startAgain}>
            {ended ? "Play again" : "Start again"}
          </button>
        ) : (
          <p class="note">The clock starts with your first move.</p>
        )}
      </div>
    </TaskCard>
  );
}

const againstPar = (over: number) =>
  over === 0 ? "That is par!" : `That is ${grouped(Math.abs(over))} ${over > 0 ? "over" : "under"} par.`;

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
  return <Score name="Time" value={clockText(began && (ended || Date.now()) - began)} />;
}

function Score({ name, value }: { name: string; value: string }) {
  return (
    <div>
      <dt class="note">{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}
