// Where a teacher makes an assignment, and gets its link.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Assignment, type Key, type Question, type Task, withCore } from "../../engine/instance.js";
import { CopyBox } from "../../exchange/out/CopyBox.js";
import { LocalWarning } from "../../exchange/out/links.js";
import { QrCode } from "../../exchange/out/QrCode.js";
import { chatWarning } from "../../exchange/share.js";
import { addressOf, LONGEST_LINK } from "../../state/address.js";
import { attempt, complain, notify } from "../../state/notices.js";
import { param, setParams } from "../../state/params.js";
import { useAsk } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Dialog } from "../../ui/Dialog.js";
import { counted } from "../../ui/words.js";
import { Select, Tick, Whole, Words } from "../fields.js";
import { linkTo, setupIn, sharedLink } from "../links.js";
import { Page } from "../Page.js";
import { Portrait } from "../Portrait.js";
import { AddBoards } from "./AddBoards.js";
import { changeDraft, draftCode, forget, keep, kept, readDraft, takeUp } from "./library.js";
import { opened, titleOf } from "./opened.js";
import "../../exchange/out/out.css";
import "./assignment.css";

const linked = param("set");

export function SetPage() {
  useLayoutEffect(() => {
    if (linked.value === undefined) return;
    const { fault } = opened(linked.value);
    if (fault) complain(fault);
    else takeUp(linked.value);
    setParams({ set: undefined });
  }, [linked.value]);

  const code = draftCode();
  const draft = useMemo(readDraft, [code]);
  const { title = "", tasks, showsAnswers = false, isPersonal = false } = draft;
  const [removed, setRemoved] = useState<{ task: Task; index: number }>();
  const change = (changes: Partial<Assignment>) => attempt(() => changeDraft(changes));
  const setTasks = (tasks: Task[], gone?: typeof removed) => {
    change({ tasks });
    setRemoved(gone);
  };
  const bringBack = () => removed && setTasks(tasks.toSpliced(removed.index, 0, removed.task));
  const add = (more: Task[]) => {
    setTasks([...readDraft().tasks, ...more]);
    if (draftCode() !== code) notify(`${counted(more.length, "board")} added.`);
  };

  return (
    <Page title="Set work" lead="Add boards, ask a question about each, and send your class one link." isNarrow>
      <Words
        label="Title"
        maxLength={100}
        placeholder="Sliding puzzles, week 1"
        value={title}
        onChange={(title) => change({ title })}
      />
      <AddBoards onAdd={add} />
      <ol class="set-tasks stack">
        {tasks.map((task, index) => (
          <TaskEditor
            key={`${task.board} ${tasks.slice(0, index).filter(({ board }) => board === task.board).length}`}
            task={task}
            number={index + 1}
            isLast={index + 1 === tasks.length}
            isRedealt={isPersonal && task.dealt !== undefined}
            onChange={(changes) => setTasks(tasks.with(index, { ...task, ...changes }))}
            onMove={(by) => setTasks(tasks.toSpliced(index, 1).toSpliced(index + by, 0, task))}
            onRemove={() => setTasks(tasks.toSpliced(index, 1), { task, index })}
          />
        ))}
      </ol>
      {tasks.length > 0 && (
        <div class="stack">
          <Tick
            label="Show students the right answer once they have committed to theirs"
            value={showsAnswers}
            onChange={(showsAnswers) => change({ showsAnswers })}
          />
          {tasks.some(({ dealt }) => dealt) && (
            <Tick
              label="Deal each student different boards, from their name (boards that you picked stay)"
              value={isPersonal}
              onChange={(isPersonal) => change({ isPersonal })}
            />
          )}
        </div>
      )}
      {(tasks.length > 0 || removed) && (
        <div class="row set-bar">
          {tasks.length > 0 && <Finishing code={code} draft={draft} />}
          {removed && (
            <button type="button" class="link" onClick={bringBack}>
              Bring back task {removed.index + 1}
            </button>
          )}
        </div>
      )}
      <Earlier canStartAnew={tasks.length > 0} />
    </Page>
  );
}

interface EditorProps {
  task: Task;
  number: number;
  isLast: boolean;
  isRedealt: boolean;
  onChange(changes: Partial<Task>): void;
  onMove(by: number): void;
  onRemove(): void;
}

const describe = ({ answer }: Key) => (answer ? `Answer: ${answer}.` : "You read these answers yourself.");

function TaskEditor({ task, number, isLast, isRedealt, onChange, onMove, onRemove }: EditorProps) {
  const { board, question, within, words = "" } = task;
  const setup = useMemo(() => setupIn(task), [board]);
  const questions = useMemo(() => withCore((core) => core.questionsAbout(setup)), [setup]);
  const key = useAsk("solve", "keyTo", [task], [board, question, within]).answer.value;
  const hasLimit = question === "solve" && !(isRedealt && task.dealt === "mixed");
  return (
    <li class="card set-task" aria-label={`Task ${number}`}>
      <strong>{number}</strong>
      <Portrait setup={setup} width={104} />
      <div class="stack">
        <div class="row fields">
          <Select
            label="Question"
            choices={questions.map(({ question, label }) => [question, label])}
            value={question}
            onChange={(question) => onChange({ question: question as Question, within: undefined })}
          />
          {hasLimit && (
            <Whole
              label="Most moves"
              blank="any"
              most={9999}
              value={within ?? 0}
              onChange={(most) => onChange({ within: most || undefined })}
            />
          )}
          <Words
            label="Your words"
            rows={1}
            maxLength={1000}
            placeholder={question === "explain" ? "What should they explain?" : "Optional"}
            value={words}
            onChange={(words) => onChange({ words })}
          />
        </div>
        {key.status === "failed" ? (
          <p class="callout bad">✕ {key.message}</p>
        ) : (
          <p class="note">
            {key.status === "done" ? describe(key.value) : "Working out the answer…"}
            {isRedealt && " Each student gets another board."}
          </p>
        )}
      </div>
      <div class="task-order">
        <button type="button" class="quiet" aria-label="Move up" disabled={number === 1} onClick={() => onMove(-1)}>
          ↑
        </button>
        <button type="button" class="quiet" aria-label="Move down" disabled={isLast} onClick={() => onMove(1)}>
          ↓
        </button>
        <button type="button" class="quiet" aria-label="Remove" onClick={(event) => event.detail > 1 || onRemove()}>
          ✕
        </button>
      </div>
    </li>
  );
}

function Finishing({ code, draft }: { code: string; draft: Assignment }) {
  const [isShared, setIsShared] = useState(false);
  return (
    <>
      <button type="button" class="primary" onClick={() => setIsShared(true)}>
        Get the link
      </button>
      <a href={sharedLink({ set: code })} target="_blank" rel="noopener">
        Try as a student
      </a>
      <a href={linkTo({ view: "worksheet", set: code })}>Print</a>
      {isShared && (
        <Dialog title={`Send “${titleOf(draft)}”`} onClose={() => setIsShared(false)}>
          <Sharing code={code} draft={draft} />
        </Dialog>
      )}
    </>
  );
}

function Sharing({ code, draft }: { code: string; draft: Assignment }) {
  const trial = useAsk("count", "checkAssignment", [draft]);
  const isSound = trial.answer.value.status === "done";
  useLayoutEffect(() => void (isSound && keep(code)), [isSound]);
  const address = addressOf(sharedLink({ set: code }));
  if (!isSound) return <AnswerView question={trial}>{() => null}</AnswerView>;
  if (address.length > LONGEST_LINK) return <p role="alert">These boards are too large for a link. Take some out.</p>;
  return (
    <>
      <CopyBox name="Link" kind="address" text={address}>
        <a href={linkTo({ view: "mark", set: code })}>Mark the hand-ins</a>
      </CopyBox>
      {chatWarning(address) && <p class="callout">This link is long. {chatWarning(address)}</p>}
      <QrCode address={address} />
      <LocalWarning />
      <p class="note">
        Keep this link: marking needs it, and an edit makes a new one. With no server, nothing stops a student from
        looking a board up in the laboratory, trying again, or using another name. For an exam, print it.
      </p>
    </>
  );
}

function Earlier({ canStartAnew }: { canStartAnew: boolean }) {
  if (!canStartAnew && kept().length === 0) return null;
  return (
    <section class="stack">
      <h3>Your assignments</h3>
      {kept().map((code) => (
        <Kept key={code} code={code} />
      ))}
      {canStartAnew && (
        <button type="button" class="link" onClick={() => takeUp()}>
          Keep this one, and start another
        </button>
      )}
    </section>
  );
}

function Kept({ code }: { code: string }) {
  const { assignment } = useMemo(() => opened(code), [code]);
  if (!assignment) return null;
  const remove = () => confirm(`Forget “${titleOf(assignment)}”? Its link will still work.`) && forget(code);
  return (
    <p class="row earlier">
      <span>
        {titleOf(assignment)} <span class="note">{counted(assignment.tasks.length, "task")}</span>
      </span>
      <a href={linkTo({ view: "mark", set: code })}>Mark</a>
      <a href={linkTo({ view: "set", set: code })}>Edit</a>
      <button type="button" class="link" onClick={remove}>
        Forget
      </button>
    </p>
  );
}
