// An assignment as a student does it: a name, the tasks one by one, and the hand-in.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Assignment, type Task, withCore } from "../../engine/instance.js";
import { say } from "../../engine/words.js";
import { borrow } from "../../state/activity.js";
import { linked, setFields, view } from "../../state/fields.js";
import { addressOf } from "../../state/links.js";
import { useAsk } from "../../state/query.js";
import { canStore, listOf, Stored, textOf } from "../../state/stored.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Card } from "../../ui/Card.js";
import { Words } from "../../ui/inputs.js";
import { Reply } from "../../ui/Reply.js";
import { copy, download } from "../../ui/transfer.js";
import { linkTo, setupIn } from "../links.js";
import { Asking, changed, type Response, reviveResponse } from "../task/Asking.js";
import { indexIn, StepLinks } from "../task/StepLinks.js";
import { fileName, opened, titleOf } from "./opened.js";

/** The student's name is kept for one tab, so that the next student at a shared computer is asked for their own. */
const seatAt = (id: number) =>
  new Stored("sessionStorage", `slidelab-student/${id}`, ({ name }) => ({ name: textOf(name) }));

/** The answers are kept under that name, for every tab. */
const workOf = (id: number, name: string) =>
  new Stored("localStorage", `slidelab-work/${id}/${withCore((core) => core.foldedName(name))}`, ({ responses }) => ({
    responses: listOf(responses).map(reviveResponse),
  }));

const linkedTask = linked("task");

export function Doing({ code }: { code: string }) {
  const { assignment, fault } = useMemo(() => opened(code), [code]);
  const id = useMemo(() => (assignment ? withCore((core) => core.assignmentId(assignment)) : 0), [assignment]);
  const seat = useMemo(() => seatAt(id), [id]);
  const { name } = seat.value;
  const sit = (name: string) => {
    seat.update({ name });
    setFields({ task: undefined });
  };
  if (!assignment?.tasks.length) {
    return (
      <Card title={say("doing-none")}>
        <p role="alert">{fault ?? say("assignment-without-tasks")}</p>
      </Card>
    );
  }
  if (!name) return <Welcome assignment={assignment} onStart={sit} />;
  return <Tasks key={name} {...{ code, assignment, id, name }} onLeave={() => sit("")} />;
}

/** Shows a board, only to be looked at. */
function useStill(task: Task | undefined): void {
  useLayoutEffect(() => task && borrow(setupIn(task), { tools: [] }), [task]);
}

function Welcome({ assignment, onStart }: { assignment: Assignment; onStart(name: string): void }) {
  const [name, setName] = useState("");
  useStill(assignment.tasks[0]);
  const start = (event: Event) => {
    event.preventDefault();
    onStart(name.trim());
  };
  return (
    <form class="card stack task" onSubmit={start}>
      <h2 class="task-title">{titleOf(assignment)}</h2>
      <Words
        label={say("doing-name")}
        required
        pattern=".*\S.*"
        maxLength={80}
        autocomplete="off"
        value={name}
        onChange={setName}
      />
      <button type="submit" class="primary">
        {say("doing-start")}
      </button>
      <p class="note">
        {say("doing-task-count", { count: assignment.tasks.length })}{" "}
        {say(canStore() ? "doing-kept" : "doing-not-stored")}
        {assignment.isPersonal && ` ${say("doing-personal")}`}
      </p>
    </form>
  );
}

interface Sitting {
  code: string;
  assignment: Assignment;
  id: number;
  name: string;
  onLeave(): void;
}

function Tasks(sitting: Sitting) {
  const dealt = useAsk("solve", "tasksFor", [sitting.assignment, sitting.name]);
  const tasks = dealt.result.value;
  return tasks ? <Work {...sitting} tasks={tasks} /> : <AnswerView query={dealt}>{() => null}</AnswerView>;
}

const isAnswered = (task: Task, { given, words }: Response) =>
  (task.question === "explain" ? words : given).trim() !== "";

function Work({ code, assignment, id, name, onLeave, tasks }: Sitting & { tasks: Task[] }) {
  const work = useMemo(() => workOf(id, name), []);
  const responseTo = (place: number) => work.value.responses[place] ?? reviveResponse({});
  const responses = () => tasks.map((_, place) => responseTo(place));
  const answered = tasks.map((task, place) => isAnswered(task, responseTo(place)));

  const index = indexIn(tasks.length, linkedTask.value);
  const [task, response] = [tasks[index], responseTo(index)];
  const linkOf = (to: number) => linkTo({ set: code, task: to < tasks.length ? to + 1 : "end", view: view.value });
  const change = (change: Partial<Response>) =>
    work.update({ responses: responses().with(index, changed(responseTo(index), change)) });
  const needsCheck = assignment.showsAnswers && task?.question !== "explain";
  const isSettled = needsCheck ? response.checked : answered[index];
  const shows = assignment.showsAnswers ? "key" : "nothing";
  const wipe = () => {
    if (!confirm(say("doing-wipe-confirm"))) return;
    work.update({ responses: [] });
    onLeave();
  };

  return (
    <>
      <section class="stack assignment-head" aria-label={say("assignment-untitled")} data-board-keys>
        <div class="row spread">
          <h2 class="task-title">{titleOf(assignment)}</h2>
          <button type="button" class="link" onClick={onLeave}>
            {say("doing-other-student", { name })}
          </button>
        </div>
        <StepLinks
          steps={tasks.map((_, place) => ({
            name: say("assignment-task", { number: place + 1 }),
            link: linkOf(place),
            isDone: answered[place],
          }))}
          current={index}
          tick="•"
        />
        {work.isUnsaved && <p class="callout bad">{say("doing-not-stored")}</p>}
      </section>
      {task ? (
        <Asking key={index} task={task} response={response} onChange={change} shows={shows}>
          <a href={linkOf(index + 1)} class={isSettled ? "onward" : "skip"}>
            {index + 1 < tasks.length ? say("next") : say("doing-finish")}
          </a>
        </Asking>
      ) : (
        <HandingIn {...{ assignment, name, answered }} last={tasks.at(-1)} responses={responses()} onWipe={wipe} />
      )}
    </>
  );
}

interface HandingInProps extends Pick<Sitting, "assignment" | "name"> {
  last: Task | undefined;
  responses: Response[];
  answered: boolean[];
  onWipe(): void;
}

function HandingIn({ assignment, name, last, responses, answered, onWipe }: HandingInProps) {
  useStill(last);
  const [isTaken, setIsTaken] = useState(false);
  const handIn = useAsk("solve", "handIn", [assignment, name, responses], [JSON.stringify(responses)]);
  const missing = answered.flatMap((is, index) => (is ? [] : [index + 1]));
  const file = `${fileName(titleOf(assignment), name)}.txt`;
  return (
    <section class="card stack task" aria-label={say("doing-hand-in")}>
      <p class="prompt">{say("doing-hand-in")}</p>
      {missing.length > 0 && (
        <p class="callout">{say("doing-unanswered", { count: missing.length, tasks: missing })}</p>
      )}
      <p>{say("doing-send")}</p>
      <AnswerView query={handIn}>
        {(fragment) => (
          <div class="row" onClickCapture={() => setIsTaken(true)}>
            <button type="button" class="primary" onClick={() => copy(addressOf(fragment), "doing-link-copied")}>
              {say("doing-copy-link")}
            </button>
            <button type="button" onClick={() => download(file, `${addressOf(fragment)}\n`)}>
              {say("uncopied-save")}
            </button>
          </div>
        )}
      </AnswerView>
      <Reply of={isTaken}>
        {isTaken && (
          <p class="note">
            {say("doing-shared-computer")}{" "}
            <button type="button" class="link" onClick={onWipe}>
              {say("doing-wipe")}
            </button>
          </p>
        )}
      </Reply>
    </section>
  );
}
