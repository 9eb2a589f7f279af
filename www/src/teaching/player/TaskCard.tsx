// A step's task: what to do, how it stands, the hints, and the way on.
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { MapView } from "../../panels/explore/MapCard.js";
import { Card } from "../../ui/Card.js";
import { GoalPicture } from "../GoalPicture.js";
import { isQuestion, type Lesson, type Step } from "../lessons/lesson.js";
import { setupOf } from "../links.js";
import { Gauges, useMarkings } from "./Aids.js";
import { watch } from "./attempt.js";
import { type Judgement, judge } from "./judge.js";
import { Prose } from "./Prose.js";
import { record } from "./progress.js";
import { QuestionForm } from "./Questions.js";
import { Route } from "./Route.js";

const FOREIGN: Judgement = { state: "astray", text: "This is no longer the step's board." };

export function TaskCard({ lesson, step, next }: { lesson: Lesson; step: Step; next: string }) {
  const { task, tools } = step;
  const index = lesson.steps.indexOf(step);
  const [tries, setTries] = useState(0);
  const [hints, setHints] = useState(0);
  const [success, setSuccess] = useState<string | undefined>(undefined);
  const isDone = success !== undefined;

  const watched = useMemo(() => watch(setupOf(step, lesson.mode), tools), [step, tries]);
  useLayoutEffect(watched.begin, [watched]);
  const attempt = watched.attempt.value;
  const judgement = useMemo(
    () => (attempt.isForeign ? FOREIGN : isQuestion(task) ? undefined : judge(task, attempt)),
    [task, attempt],
  );

  const nextLink = useRef<HTMLAnchorElement>(null);
  const finish = (remark = "") => {
    setSuccess(remark);
    record(lesson, index, () => ({ isDone: true }));
  };
  useLayoutEffect(() => {
    if (judgement?.state === "done" && !isDone) finish(task.kind === "play" ? judgement.text : "");
  }, [judgement]);
  useLayoutEffect(() => {
    if (!isDone) return;
    nextLink.current?.scrollIntoView({ block: "nearest" });
    // A question's controls are gone, but after a board task the keys stay with the board.
    if (isQuestion(task)) nextLink.current?.focus();
  }, [isDone]);

  const aids = useMemo(() => [...(step.shows ?? []), ...((isDone && step.thenShows) || [])], [step, isDone]);
  useMarkings(aids, attempt, step.outlined);

  // After the written hints, the solver leads the way wherever slides alone reach the goal.
  const example = task.kind === "match" ? task.example : undefined;
  const hasRoute = example !== undefined || (task.kind === "solve" && String(tools) === "slide");
  const isLed = hints > step.hints.length;
  const startAgain = () => setTries(tries + 1);
  const takeHint = () => {
    if (hints === step.hints.length) startAgain();
    setHints(hints + 1);
    record(lesson, index, (now) => ({ hints: Math.max(now.hints, hints + 1) }));
  };
  const countSlip = () => record(lesson, index, (now) => ({ wrongAnswers: now.wrongAnswers + 1 }));

  return (
    <>
      <section class="card stack task" aria-label="Your turn">
        <div class="task-head">
          <div class="stack">
            <p class="prompt">{step.prompt}</p>
            {!attempt.isForeign && <Gauges aids={aids} attempt={attempt} />}
          </div>
          {aids.includes("goal") && <GoalPicture />}
        </div>
        {isQuestion(task) && <QuestionForm question={task} isDone={isDone} onRight={finish} onWrong={countSlip} />}
        <div role="status" class="feedback stack">
          {isDone && (
            <p class="callout moral">
              <strong class="good">✓ {success || (isQuestion(task) ? "Right." : "Done.")}</strong>{" "}
              <Prose text={step.moral} />
            </p>
          )}
          {!isDone && judgement?.state === "open" && judgement.text && <p class="note">{judgement.text}</p>}
          {!isDone && judgement?.state === "astray" && (
            <p class="callout slip">{judgement.text} Undo, or start again.</p>
          )}
        </div>
        <div aria-live="polite" class="feedback stack">
          {!isDone &&
            step.hints.slice(0, hints).map((hint, place) => (
              <p key={hint} class="callout">
                <strong>Hint {place + 1}.</strong> {hint}
              </p>
            ))}
          {!isDone && isLed && <Route attempt={attempt} board={step.board} goal={example ?? step.goal} />}
        </div>
        <div class="row task-buttons">
          {!isDone && hints < step.hints.length + Number(hasRoute) && (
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
      </section>
      {(aids.includes("map") || aids.includes("litMap")) && (
        <Card title="Map of positions">
          <MapView lightsTrail={aids.includes("litMap")} />
        </Card>
      )}
    </>
  );
}
