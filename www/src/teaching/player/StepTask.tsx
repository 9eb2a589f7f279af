// A step's task: what to do, how it stands, the hints, and the way on.

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { say } from "../../engine/words.js";
import { Sequences } from "../../kinds/tiles/algebra/Sequences.js";
import { Watch } from "../../kinds/tiles/search/Watch.js";
import { MapView } from "../../panels/explore/MapCard.js";
import { Reply } from "../../ui/Reply.js";
import { rich } from "../../ui/rich.js";
import { isQuestion, type Lesson, type Step } from "../lessons/lesson.js";
import { setupOf } from "../links.js";
import { record } from "../progress.js";
import { Feedback, TaskCard } from "../task/TaskCard.js";
import { Gauges, useMarkings } from "./Aids.js";
import { useAttempt } from "./attempt.js";
import { judge } from "./judge.js";
import { QuestionForm } from "./QuestionForm.js";
import { Route } from "./Route.js";

export function StepTask({ lesson, step, next }: { lesson: Lesson; step: Step; next: string }) {
  const { task, tools, route } = step;
  const index = lesson.steps.indexOf(step);
  const [hints, setHints] = useState(0);
  /** What is said of the success, once there is one. */
  const [success, setSuccess] = useState<string>();
  const isDone = success !== undefined;

  const start = useMemo(() => setupOf(step, lesson.mode), [step]);
  const [attempt, startAgain] = useAttempt(start, tools);
  const judgement = useMemo(() => (isQuestion(task) ? undefined : judge(task, attempt, route)), [task, attempt]);

  const nextLink = useRef<HTMLAnchorElement>(null);
  const finish = (remark = "") => {
    setSuccess(remark);
    record(lesson, index, () => ({ isDone: true }));
  };
  useLayoutEffect(() => {
    if (judgement?.state === "done" && !isDone) finish(task.kind === "play" ? judgement.text : "");
  }, [judgement]);
  useLayoutEffect(() => {
    // A question's controls are gone, but after a board task the keys stay with the board.
    if (isDone && isQuestion(task)) nextLink.current?.focus({ preventScroll: true });
  }, [isDone]);

  const aids = useMemo(() => [...(step.shows ?? []), ...((isDone && step.thenShows) || [])], [step, isDone]);
  useMarkings(aids, attempt, step.outlined);

  const map = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (attempt.changes.length > 0 && !isDone) map.current?.scrollIntoView({ block: "nearest" });
  }, [attempt]);

  const takeHint = () => {
    // After the written hints comes the route, which begins at the start.
    if (hints === step.hints.length) startAgain();
    setHints(hints + 1);
    record(lesson, index, (now) => ({ hints: Math.max(now.hints, hints + 1) }));
  };
  const countSlip = (answer: string) =>
    record(lesson, index, ({ wrongAnswers, tried }) =>
      tried.includes(answer) ? {} : { wrongAnswers: wrongAnswers + 1, tried: [...tried, answer] },
    );

  // A count such as “0 of 24 moves tried” must not scroll the step's text away.
  const hasNews = hints > 0 || judgement?.state === "astray";
  const head = (
    <>
      <p class="prompt">{say(step.prompt)}</p>
      <Gauges aids={aids} attempt={attempt} />
    </>
  );
  return (
    <TaskCard head={head} goalOf={aids.includes("goal") ? start : undefined}>
      {isQuestion(task) && (
        <QuestionForm question={task} onRight={finish} onWrong={(answer) => countSlip(String(answer))} />
      )}
      {(aids.includes("map") || aids.includes("litMap")) && (
        <div ref={map} class="task-map">
          <MapView lightsTrail={aids.includes("litMap")} />
        </div>
      )}
      {aids.includes("sequences") && <Sequences />}
      {step.search && <Watch {...step.search} />}
      <Reply of={isDone || (hasNews && `${hints} ${judgement?.state}`)}>
        {isDone && (
          <Feedback isRight lead={success || say(isQuestion(task) ? "step-right" : "step-done")}>
            {rich(step.moral)}
          </Feedback>
        )}
        {!isDone &&
          step.hints.slice(0, hints).map((hint, place) => (
            <p key={hint} class="callout">
              <strong>{say("step-hint-number", { number: place + 1 })}</strong> {say(hint)}
            </p>
          ))}
        {!isDone && route && hints > step.hints.length && <Route attempt={attempt} route={route} />}
        {!isDone && judgement?.state === "open" && judgement.text && <p class="note">{judgement.text}</p>}
        {!isDone && judgement?.state === "astray" && (
          <p class="callout slip">
            {judgement.text} {say("task-take-back")}
          </p>
        )}
      </Reply>
      <div class="row task-buttons">
        {!isDone && hints < step.hints.length + Number(route !== undefined) && (
          <button type="button" onClick={takeHint}>
            {say(hints === step.hints.length ? "step-show-me" : hints > 0 ? "step-another-hint" : "hint")}
          </button>
        )}
        {attempt.changes.length > 0 && (
          <button type="button" onClick={startAgain}>
            {say("start-again")}
          </button>
        )}
        <a ref={nextLink} href={next} class={isDone ? "onward" : "skip"}>
          {say(isDone ? "next" : "step-skip")}
        </a>
      </div>
    </TaskCard>
  );
}
