// The three ways to answer: pick one, type a number, or put a proof together. A wrong answer gets a reply.
import { useState } from "preact/hooks";
import { Reply } from "../../ui/Reply.js";
import type { Question } from "../lessons/lesson.js";

interface Props<Kind = Question["kind"]> {
  question: Extract<Question, { kind: Kind }>;
  isDone: boolean;
  onRight(): void;
  onWrong(answer: string, reply: string): void;
}

export function QuestionForm({ question, isDone, onRight, onWrong }: Props) {
  const [reply, setReply] = useState("");
  const shared = {
    isDone,
    onRight,
    onWrong(answer: string, text: string) {
      setReply(text);
      onWrong(answer, text);
    },
  };
  return (
    <>
      {question.kind === "choose" && <Choices question={question} {...shared} />}
      {question.kind === "number" && <NumberField question={question} {...shared} />}
      {question.kind === "prove" && <Proof question={question} {...shared} onLine={() => setReply("")} />}
      <Reply of={reply}>
        {reply && !isDone && (
          <p class="callout slip">
            <strong class="bad">✕</strong> {reply}
          </p>
        )}
      </Reply>
    </>
  );
}

function Choices({ question: { right, place, slips }, isDone, onRight, onWrong }: Props<"choose">) {
  const [tried, setTried] = useState<string[]>([]);
  if (isDone) return <p class="given">{right}</p>;
  const choose = (text: string, reply: string | undefined) => {
    setTried([...tried, text]);
    if (reply) onWrong(text, reply);
    else onRight();
  };
  const choices: [string, string?][] = slips;
  return (
    <div class="choices stack">
      {choices.toSpliced(place, 0, [right]).map(([text, reply]) => (
        <button
          key={text}
          type="button"
          class={tried.includes(text) ? "tried" : ""}
          onClick={() => choose(text, reply)}
        >
          {text}
        </button>
      ))}
    </div>
  );
}

function NumberField({ question: { right, slips }, isDone, onRight, onWrong }: Props<"number">) {
  const [text, setText] = useState("");
  if (isDone) return <p class="given">{right}</p>;
  const check = (event: Event) => {
    event.preventDefault();
    const number = Number(text);
    if (number === right) onRight();
    else
      onWrong(
        String(number),
        slips.find(([slip]) => slip === number)?.[1] ?? `Not ${number}. Try again, or take a hint.`,
      );
  };
  return (
    <form class="row number-answer" onSubmit={check}>
      <input
        type="number"
        inputMode="numeric"
        min={0}
        required
        aria-label="Your answer"
        value={text}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <button type="submit">Check</button>
    </form>
  );
}

const TOO_SOON = "That line belongs in the proof, but not yet. What does it rest on?";

function Proof({ question: { lines, slips }, onRight, onWrong, onLine }: Props<"prove"> & { onLine(): void }) {
  const [built, setBuilt] = useState(0);
  // Alphabetical order has nothing to do with the proof's.
  const offered = built < lines.length ? [...lines.slice(built), ...slips.map(([line]) => line)].sort() : [];
  const pick = (line: string) => {
    if (line !== lines[built]) return onWrong(line, slips.find(([slip]) => slip === line)?.[1] ?? TOO_SOON);
    setBuilt(built + 1);
    if (built + 1 === lines.length) onRight();
    else onLine();
  };
  return (
    <>
      <ol class="proof feedback" aria-label="Your proof" aria-live="polite">
        {lines.slice(0, built).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ol>
      <div class="choices feedback stack">
        {offered.map((line, place) => (
          // By place, so that the keyboard's focus stays in the list when a line leaves it.
          <button key={offered.length - place} type="button" onClick={() => pick(line)}>
            {line}
          </button>
        ))}
      </div>
    </>
  );
}
