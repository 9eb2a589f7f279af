// Where a teacher makes an assignment, and gets its link.

import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { type Assignment, type Key, type Question, type Task, withCore } from "../../engine/instance.js";
import { say } from "../../engine/words.js";
import { CopyBox } from "../../exchange/out/CopyBox.js";
import { LengthWarning, LocalWarning } from "../../exchange/out/links.js";
import { QrCode } from "../../exchange/out/QrCode.js";
import { linked, setFields } from "../../state/fields.js";
import { addressOf, LONGEST_LINK, writeLink } from "../../state/links.js";
import { attempt, complain, notify } from "../../state/notices.js";
import { useAsk } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Dialog } from "../../ui/Dialog.js";
import { Select, Tick, Whole, Words } from "../../ui/inputs.js";
import { linkTo, setupIn } from "../links.js";
import { Page } from "../Page.js";
import { Portrait } from "../Portrait.js";
import { AddBoards } from "./AddBoards.js";
import { changeDraft, draftCode, forget, isUnsaved, keep, kept, readDraft, takeUp } from "./library.js";
import { opened, titleOf } from "./opened.js";
import "../../exchange/out/out.css";
import "./assignment.css";

const linkedSet = linked("set");

export function SetPage() {
  useLayoutEffect(() => {
    if (linkedSet.value === undefined) return;
    const { fault } = opened(linkedSet.value);
    if (fault) complain(fault);
    else takeUp(linkedSet.value);
    setFields({ set: undefined });
  }, [linkedSet.value]);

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
    if (draftCode() !== code) notify(say("set-added", { count: more.length }));
  };

  return (
    <Page title={say("page-set-work")} lead={say("set-lead")} isNarrow>
      <Words
        label={say("label-title")}
        maxLength={100}
        placeholder={say("set-title-example")}
        value={title}
        onChange={(title) => change({ title })}
      />
      {isUnsaved() && (
        <p class="callout bad" role="alert">
          {say("set-not-stored")}
        </p>
      )}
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
            label={say("set-shows-answers")}
            value={showsAnswers}
            onChange={(showsAnswers) => change({ showsAnswers })}
          />
          {tasks.some(({ dealt }) => dealt) && (
            <Tick label={say("set-personal")} value={isPersonal} onChange={(isPersonal) => change({ isPersonal })} />
          )}
        </div>
      )}
      {(tasks.length > 0 || removed) && (
        <div class="row set-bar">
          {tasks.length > 0 && <Finishing code={code} draft={draft} />}
          {removed && (
            <button type="button" class="link" onClick={bringBack}>
              {say("set-bring-back", { number: removed.index + 1 })}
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

const describe = ({ answer }: Key) => (answer ? say("answer-is", { answer }) : say("set-no-answer"));

function TaskEditor({ task, number, isLast, isRedealt, onChange, onMove, onRemove }: EditorProps) {
  const { board, question, within, words = "" } = task;
  const setup = useMemo(() => setupIn(task), [board]);
  const questions = useMemo(() => withCore((core) => core.questionsAbout(setup)), [setup]);
  const key = useAsk("solve", "keyTo", [task], [board, question, within]).answer.value;
  const hasLimit = question === "solve" && !(isRedealt && task.dealt === "mixed");
  return (
    <li class="card set-task" aria-label={say("assignment-task", { number })}>
      <strong>{number}</strong>
      <Portrait setup={setup} width={104} />
      <div class="stack">
        <div class="row fields">
          <Select
            label={say("set-question")}
            choices={questions.map(({ question, label }) => [question, label])}
            value={question}
            onChange={(question) => onChange({ question: question as Question, within: undefined })}
          />
          {hasLimit && (
            <Whole
              label={say("set-most-moves")}
              blank={say("set-any-moves")}
              most={9999}
              value={within ?? 0}
              onChange={(most) => onChange({ within: most || undefined })}
            />
          )}
          <Words
            label={say("set-words")}
            rows={1}
            maxLength={1000}
            placeholder={question === "explain" ? say("set-words-explain") : say("set-words-optional")}
            value={words}
            onChange={(words) => onChange({ words })}
          />
        </div>
        {key.status === "failed" ? (
          <p class="callout bad">✕ {key.message}</p>
        ) : (
          <p class="note">
            {key.status === "done" ? describe(key.value) : say("set-answer-pending")}
            {isRedealt && ` ${say("set-redealt")}`}
          </p>
        )}
      </div>
      <div class="task-order">
        <button
          type="button"
          class="quiet"
          aria-label={say("set-move-up")}
          disabled={number === 1}
          onClick={() => onMove(-1)}
        >
          ↑
        </button>
        <button
          type="button"
          class="quiet"
          aria-label={say("set-move-down")}
          disabled={isLast}
          onClick={() => onMove(1)}
        >
          ↓
        </button>
        <button type="button" class="quiet" aria-label={say("set-remove")} onClick={onRemove}>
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
        {say("set-get-link")}
      </button>
      <a href={writeLink({ set: code })} target="_blank" rel="noopener">
        {say("set-try")}
      </a>
      <a href={linkTo({ view: "worksheet", set: code })}>{say("sheet-print")}</a>
      {isShared && (
        <Dialog title={say("set-send", { title: titleOf(draft) })} onClose={() => setIsShared(false)}>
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
  const address = addressOf(writeLink({ set: code }));
  if (!isSound) return <AnswerView query={trial}>{() => null}</AnswerView>;
  if (address.length > LONGEST_LINK) return <p role="alert">{say("set-too-large")}</p>;
  return (
    <>
      <CopyBox name="export-link" copied="link-copied" kind="address" text={address}>
        <a href={linkTo({ view: "mark", set: code })}>{say("set-mark-hand-ins")}</a>
      </CopyBox>
      <LengthWarning address={address} />
      <QrCode address={address} />
      <LocalWarning />
      <p class="note">{say("set-keep-link")}</p>
    </>
  );
}

function Earlier({ canStartAnew }: { canStartAnew: boolean }) {
  if (!canStartAnew && kept().length === 0) return null;
  return (
    <section class="stack">
      <h3>{say(isUnsaved() ? "set-earlier-unsaved" : "set-earlier")}</h3>
      {kept().map((code) => (
        <Kept key={code} code={code} />
      ))}
      {canStartAnew && (
        <button type="button" class="link" onClick={() => takeUp()}>
          {say(isUnsaved() ? "set-start-another" : "set-keep-and-start")}
        </button>
      )}
    </section>
  );
}

function Kept({ code }: { code: string }) {
  const { assignment } = useMemo(() => opened(code), [code]);
  if (!assignment) return null;
  const remove = () => confirm(say("set-forget-confirm", { title: titleOf(assignment) })) && forget(code);
  return (
    <p class="row earlier">
      <span>
        {titleOf(assignment)}{" "}
        <span class="note">{say("assignment-task-count", { count: assignment.tasks.length })}</span>
      </span>
      <a href={linkTo({ view: "mark", set: code })}>{say("teach-tab-mark")}</a>
      <a href={linkTo({ view: "set", set: code })}>{say("set-edit")}</a>
      <button type="button" class="link" onClick={remove}>
        {say("forget")}
      </button>
    </p>
  );
}
