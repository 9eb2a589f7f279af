// A lesson's question. It wants one right answer or, for a proof, several in order. A wrong one gets a reply.

import { useState } from "preact/hooks";
import { language, numeral, type PlainId, say } from "../../engine/words.js";
import { Reply } from "../../ui/Reply.js";
import type { StepQuestion } from "../lessons/lesson.js";
import { Feedback } from "../task/TaskCard.js";

/** A number that was typed, or the name of a choice or of a proof's line. */
type Given = number | PlainId;

interface Props {
  question: StepQuestion;
  onRight(): void;
  onWrong(answer: Given): void;
}

const wordsOf = (answer: Given): string => (typeof answer === "number" ? numeral(answer) : say(answer));

const slipOf = ({ slips }: StepQuestion, answer: Given) => slips.find(([usual]) => usual === answer)?.[1];

function replyTo(question: StepQuestion, answer: Given): string {
  const slip = slipOf(question, answer);
  if (slip) return say(slip);
  return typeof answer === "number" ? say("step-wrong-number", { answer: String(answer) }) : say("step-line-too-soon");
}

/** The buttons to pick from, once `found` of a proof's lines are in place. */
function offered(question: Exclude<StepQuestion, { kind: "number" }>, found: number): PlainId[] {
  const wrong = question.slips.map(([answer]) => answer);
  if (question.kind === "choose") return wrong.toSpliced(question.place, 0, question.right);
  // Alphabetical order gives nothing away.
  return [...question.lines.slice(found), ...wrong].sort((a, b) => say(a).localeCompare(say(b), language()));
}

export function QuestionForm({ question, onRight, onWrong }: Props) {
  const wanted: Given[] = question.kind === "prove" ? question.lines : [question.right];
  const [found, setFound] = useState(0);
  const [tried, setTried] = useState<Given[]>([]);
  const [reply, setReply] = useState("");

  function give(answer: Given): void {
    if (answer === wanted[found]) {
      setFound(found + 1);
      setReply("");
      if (found + 1 === wanted.length) onRight();
    } else {
      setTried([...tried, answer]);
      setReply(replyTo(question, answer));
      onWrong(answer);
    }
  }

  const isOpen = found < wanted.length;
  return (
    <>
      {question.kind === "prove" && (
        <ol class="proof feedback" aria-label={say("step-your-proof")} aria-live="polite">
          {question.lines.slice(0, found).map((line) => (
            <li key={line}>{say(line)}</li>
          ))}
        </ol>
      )}
      {!isOpen && question.kind !== "prove" && <p class="given">{wordsOf(question.right)}</p>}
      {isOpen && question.kind === "number" && <NumberField onGive={give} />}
      {isOpen && question.kind !== "number" && (
        <div class="choices stack">
          {offered(question, found).map((answer, place, all) => (
            // Keyed by place, so that the keyboard's focus stays in the list when a line leaves it.
            <button key={all.length - place} type="button" onClick={() => give(answer)}>
              {tried.includes(answer) && slipOf(question, answer) ? <s>{say(answer)}</s> : say(answer)}
            </button>
          ))}
        </div>
      )}
      <Reply of={reply}>{reply && <Feedback isRight={false}>{reply}</Feedback>}</Reply>
    </>
  );
}

function NumberField({ onGive }: { onGive(answer: number): void }) {
  const check = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    onGive(Number(new FormData(event.currentTarget).get("answer")));
  };
  return (
    <form class="row number-answer" onSubmit={check}>
      <input
        name="answer"
        type="number"
        inputMode="numeric"
        autocomplete="off"
        min={0}
        required
        aria-label={say("task-your-answer")}
      />
      <button type="submit">{say("step-check")}</button>
    </form>
  );
}
