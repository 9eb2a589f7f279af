// Where a teacher pastes or drops hand-ins, and reads the marks. Nothing here leaves the tab.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Assignment, type Mark, type Marking, withCore } from "../../engine/instance.js";
import { say } from "../../engine/words.js";
import { FileButton } from "../../exchange/FileButton.js";
import { linked, navigate, setFields } from "../../state/fields.js";
import { complain, messageOf } from "../../state/notices.js";
import { useAsk } from "../../state/query.js";
import { listOf, Stored, textOf } from "../../state/stored.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Words } from "../../ui/inputs.js";
import { rich } from "../../ui/rich.js";
import { download } from "../../ui/transfer.js";
import { draftCode, kept } from "../assignment/library.js";
import { fileName, opened, titleOf } from "../assignment/opened.js";
import { linkTo } from "../links.js";
import { Page } from "../Page.js";
import { useTransfers } from "../transfers.js";
import "./marking.css";

type Source = [name: string, text: string];

const pile = new Stored("sessionStorage", "slidelab-hand-ins", ({ pasted, files }) => ({
  pasted: textOf(pasted),
  files: listOf(files).map((file): Source => [textOf(listOf(file)[0]), textOf(listOf(file)[1])]),
}));

const setPasted = (pasted: string) => pile.update({ pasted });
const addPasted = (text: string) => setPasted([pile.value.pasted.trimEnd(), text].filter(Boolean).join("\n"));

async function addFiles(files: File[]): Promise<void> {
  for (const file of files) {
    try {
      withCore((core) => core.checkLength(file.size));
      const bytes = new Uint8Array(await file.arrayBuffer());
      const text = withCore((core) => core.decode(bytes));
      pile.update({ files: [...pile.value.files, [file.name, text]] });
    } catch (thrown) {
      complain(say("opening-file-refused", { file: file.name, reason: messageOf(thrown) }));
    }
  }
}

/** Takes what is dropped anywhere on the page, or pasted outside a field. */
function take(data: DataTransfer, { type, target }: Event): boolean {
  const text = type === "drop" && data.files.length > 0 ? "" : data.getData("text/plain");
  if (text && target instanceof HTMLTextAreaElement) return false;
  if (text) addPasted(text);
  else void addFiles([...data.files]);
  return true;
}

const [linkedSet, linkedHandIn] = [linked("set"), linked("handin")];

/** The link's assignment; or else the one that most hand-ins are for, among this browser's and any that was pasted. */
function assignmentFor(sources: Source[]): string | undefined {
  const text = sources.map(([, text]) => text).join("\n");
  return linkedSet.value ?? withCore((core) => core.assignmentFor(text, [...kept(), draftCode()]));
}

export function MarkPage() {
  useTransfers(take);
  useLayoutEffect(() => {
    if (linkedHandIn.value === undefined) return;
    if (!pile.value.pasted.includes(linkedHandIn.value)) addPasted(`#handin=${linkedHandIn.value}`);
    setFields({ view: "mark", handin: undefined });
  }, [linkedHandIn.value]);

  const { pasted, files } = pile.value;
  const sources = useMemo(
    (): Source[] => (pasted.trim() ? [[say("marks-pasted"), pasted], ...files] : files),
    [pasted, files],
  );
  const code = useMemo(() => assignmentFor(sources), [sources, linkedSet.value, kept()]);
  const { assignment, fault } = useMemo(() => (code ? opened(code) : {}), [code]);
  const marking = useAsk("count", "markHandIns", assignment && sources.length > 0 ? [assignment, sources] : undefined);

  return (
    <Page
      title={assignment ? say("marks-title", { title: titleOf(assignment) }) : say("teach-tab-mark")}
      lead={say("marks-lead")}
    >
      <div class="card stack hand-ins">
        <Words
          label={say("marks-field")}
          rows={3}
          placeholder={say("marks-field-example")}
          value={pasted}
          onChange={setPasted}
        />
        <div class="row">
          <FileButton multiple onChoose={addFiles}>
            {say("marks-add-files")}
          </FileButton>
          {files.length > 0 && <span class="note">{say("marks-file-count", { count: files.length })}</span>}
          {sources.length > 0 && (
            <button type="button" class="quiet" onClick={() => pile.update({ pasted: "", files: [] })}>
              {say("clear")}
            </button>
          )}
          {linkedSet.value && (
            <button type="button" class="quiet" onClick={() => navigate({ set: undefined })}>
              {say("marks-another")}
            </button>
          )}
          {assignment && <a href={linkTo({ view: "set", set: code })}>{say("marks-open-assignment")}</a>}
        </div>
      </div>
      {!assignment && (fault || sources.length > 0) && (
        <p class="callout" role="alert">
          {fault ?? say("marks-needs-link")}
        </p>
      )}
      <AnswerView query={marking}>
        {(marks) => assignment && <Marks marking={marks} assignment={assignment} />}
      </AnswerView>
    </Page>
  );
}

function Marks({ marking, assignment }: { marking: Marking; assignment: Assignment }) {
  const { students, problems, mistakes, questions, outOf, table } = marking;
  const file = `${fileName(say("marks-file-name", { title: titleOf(assignment) }))}.csv`;
  const csv = () => withCore((core) => core.csv(table));
  return (
    <div class="stack marks">
      {problems.length > 0 && (
        <ul class="callout bad problems" aria-label={say("marks-problems")}>
          {problems.map((problem, index) => (
            <li key={index}>{problem}</li>
          ))}
        </ul>
      )}
      {students.length > 0 && (
        <section class="stack">
          <div class="row spread">
            <h3>{say("marks-hand-in-count", { count: students.length })}</h3>
            <button type="button" onClick={() => download(file, csv())}>
              {say("save-as-csv")}
            </button>
          </div>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
          <div class="card mark-table" tabIndex={0}>
            <table aria-label={say("marks-table")}>
              <thead>
                <tr>
                  <th>{say("label-name")}</th>
                  <th>{say("marks-right")}</th>
                  {questions.map((question, index) => (
                    <th key={index}>
                      {index + 1}. <span class="note">{question}</span>
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {students.map(({ name, right, marks }, row) => (
                  <tr key={row}>
                    <th scope="row">{name}</th>
                    <td>{say("marks-score", { right, count: outOf })}</td>
                    {marks.map((mark, index) => (
                      <MarkCell key={index} mark={mark} />
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          <p class="note">{say("marks-replay-note")}</p>
        </section>
      )}
      {mistakes.length > 0 && (
        <section class="stack">
          <h3>{say("marks-mistakes")}</h3>
          {mistakes.map(({ task, mistake, names }, index) => (
            <p key={index}>{rich("marks-mistake", { task, mistake, names })}</p>
          ))}
        </section>
      )}
      {assignment.tasks.map((task, index) => {
        const writers = students.filter(({ marks }) => marks[index]?.words);
        if (writers.length === 0) return null;
        return (
          <section key={index} class="stack">
            <h3>{say("marks-written-for", { number: index + 1 })}</h3>
            {task.words && <p class="note">{task.words}</p>}
            {writers.map(({ name, marks }, row) => (
              <p key={row} class="teacher-words">
                {rich("marks-written", { name, words: marks[index]?.words ?? "" })}
              </p>
            ))}
          </section>
        );
      })}
    </div>
  );
}

const SIGNS = { right: "✓", wrong: "✕", gaveUp: "✕", written: "✎", blank: "" };

function MarkCell({ mark: { outcome, answer, mistake, link } }: { mark: Mark }) {
  return (
    <td class={outcome} title={mistake}>
      <a href={link} target="_blank" rel="noopener">
        {SIGNS[outcome]} {answer || (outcome === "written" ? say("marks-see-below") : say("marks-blank"))}
      </a>
    </td>
  );
}
