// A board to solve, against par and a clock. The finish gives a replay to send back.
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Task, withCore } from "../../engine/instance.js";
import { only } from "../../engine/link.js";
import { numeral, say } from "../../engine/words.js";
import { metricInUse } from "../../panels/counting.js";
import { fields } from "../../state/fields.js";
import { addressOf, readLink, writeLink } from "../../state/links.js";
import { METRICS } from "../../state/metric.js";
import { useAsk, useWork } from "../../state/query.js";
import { copy } from "../../ui/transfer.js";
import { NO_RESPONSE, type Response } from "../task/response.js";
import { Feedback } from "../task/TaskCard.js";
import { TaskView } from "../task/TaskView.js";
import { clockText, whyImpossible } from "./finish.js";

/** Milliseconds of search for par. */
const SEARCH_TIME = 5000;

interface Props {
  task: Task;
  response: Response;
  /** Every level of a pack can be solved. A lone board may be impossible, which a par would give away. */
  isOneOfMany: boolean;
  onUpdate(next: (now: Response) => Response): void;
  children: ComponentChildren;
}

export function Level({ task, response, isOneOfMany, onUpdate, children }: Props) {
  const { given, checked, gaveUp, began = 0, ended = 0, best } = response;
  const link = useMemo(() => ({ ...only(fields.peek(), "puzzle"), ...readLink(task.board) }), [task]);
  const { setup, metric } = link;
  const countOf = (moves: string) =>
    setup ? withCore((core) => core.moveCount(setup, core.readMoves(setup, moves, "tile").moves, metric)) : 0;
  const count = useMemo(() => countOf(given), [given]);

  const stated = isOneOfMany ? (typeof task.dealt === "object" ? task.dealt.deep : undefined) : fields.value.par;
  const isSought = !stated && (isOneOfMany || best !== undefined);
  const search = { shortest: true, metric, timeLimit: SEARCH_TIME };
  const found = useAsk("solve", "solve", setup && isSought ? [setup, search] : undefined, [link, isSought]);
  const par = stated ?? found.result.value?.length ?? response.par;
  useLayoutEffect(() => void (par !== response.par && onUpdate((now) => ({ ...now, par }))), [par]);

  const change = (change: Partial<Response>) =>
    onUpdate((now) => {
      if (now.checked || now.gaveUp) return now;
      const next = {
        ...now,
        ...change,
        began: change.given === "" ? undefined : (now.began ?? (change.given ? Date.now() : undefined)),
      };
      if (!change.checked && !change.gaveUp) return next;
      const ended = Date.now();
      const result = { count: countOf(next.given), time: ended - (next.began ?? ended) };
      const isBest = change.checked && (!now.best || result.count < now.best.count);
      return { ...next, ended, best: isBest ? result : now.best };
    });
  const [round, setRound] = useState(0);
  function playAgain(): void {
    onUpdate(({ par, best }) => ({ ...NO_RESPONSE, par, best }));
    setRound(round + 1);
  }

  const result = { count, time: clockText(ended - began) };
  const replay = () => say("challenge-replay", { ...result, link: addressOf(writeLink({ ...link, moves: given })) });
  const scores = (
    <>
      <dl class="scores">
        <Score name={say("challenge-moves")} value={numeral(count)} />
        {(stated || isSought) && <Score name={say("challenge-par")} value={par ? numeral(par) : "…"} />}
        <Clock began={began} ended={ended} />
      </dl>
      {checked ? (
        <Feedback isRight lead={say("challenge-solved", result)}>
          {par && say("challenge-against-par", { side: Math.sign(count - par), count: Math.abs(count - par) })}
        </Feedback>
      ) : gaveUp ? (
        !isOneOfMany && <Prank task={task} />
      ) : (
        <p class="note">
          {say("challenge-reach-goal")} {say(METRICS[metricInUse.value].rule)}{" "}
          {!stated && !isSought && say("challenge-par-later")}
        </p>
      )}
    </>
  );
  return (
    <TaskView key={round} task={task} response={response} onChange={change} shows="laboratory" scores={scores}>
      {checked && (
        <>
          <button type="button" onClick={() => copy(replay(), "challenge-replay-copied")}>
            {say("challenge-copy-replay")}
          </button>
          <button type="button" onClick={playAgain}>
            {say("challenge-play-again")}
          </button>
        </>
      )}
      {children}
    </TaskView>
  );
}

/** On a phone, the laboratory's own verdict is out of sight. */
function Prank({ task }: { task: Task }) {
  const why = useWork((options) => whyImpossible(task, options), [task]).result.value;
  return why ? (
    <Feedback isRight={false} lead={say("challenge-impossible")}>
      {why}
    </Feedback>
  ) : null;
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
