// A step's task: what to do, how it stands, the hints, and the way on.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Sequences } from "../../kinds/tiles/algebra/Sequences.js";
import { Watch } from "../../kinds/tiles/search/Watch.js";
import { MapView } from "../../panels/explore/MapCard.js";
import { Reply } from "../../ui/Reply.js";
import { forThisScreen } from "../../ui/words.js";
import { isQuestion, type Lesson, type Step } from "../lessons/lesson.js";
import { setupOf } from "../links.js";
import { record } from "../progress.js";
import { Feedback, TaskCard } from "../task/TaskCard.js";
import { Gauges, useMarkings } from "./Aids.js";
import { useAttempt } from "./attempt.js";
import { judge } from "./judge.js";
import { Prose } from "./Prose.js";
import { QuestionForm } from "./Questions.js";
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

  const head = (
    <>
      <p class="prompt">{step.prompt}</p>
      <Gauges aids={aids} attempt={attempt} />
    </>
  );
  return (
    <TaskCard head={head} goalOf={aids.includes("goal") ? start : undefined}>
      {(aids.includes("map") || aids.includes("litMap")) && (
        <div ref={map} class="task-map">
          <MapView lightsTrail={aids.includes("litMap")} />
        </div>
      )}
      {aids.includes("sequences") && <Sequences />}
      {step.search && <Watch {...step.search} />}
      {isQuestion(task) && <QuestionForm question={task} onRight={finish} onWrong={countSlip} />}
      <Reply of={isDone || `${hints} ${judgement?.state}`}>
        {isDone && (
          <Feedback isRight lead={success || (isQuestion(task) ? "Right." : "Done.")}>
            <Prose text={step.moral} />
          </Feedback>
        )}
        {!isDone &&
          step.hints.slice(0, hints).map((hint, place) => (
            <p key={hint} class="callout">
              <strong>Hint {place + 1}.</strong> {forThisScreen(hint)}
            </p>
          ))}
        {!isDone && route && hints > step.hints.length && <Route attempt={attempt} route={route} />}
        {!isDone && judgement?.state === "open" && judgement.text && <p class="note">{judgement.text}</p>}
        {!isDone && judgement?.state === "astray" && <p class="callout slip">{judgement.text} Undo, or start again.</p>}
      </Reply>
      <div class="row task-buttons">
        {!isDone && hints < step.hints.length + Number(route !== undefined) && (
          <button type="button" onClick={takeHint}>
            {hints === step.hints.length ? "Show me" : hints > 0 ? "Another hint" : "Hint"}
          </button>
        )}
        {attempt.changes.length > 0 && (
          <button type="button" onClick={startAgain}>
            Start again
          </button>
        )}
        <a ref={nextLink} href={next} class={isDone ? "onward" : "skip"}>
          {isDone ? "Next" : "Skip"}
        </a>
      </div>
    </TaskCard>
  );
}
