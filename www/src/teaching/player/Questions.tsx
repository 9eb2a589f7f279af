// A lesson's question. It wants one right answer or, for a proof, several in order. A wrong one gets a reply.
import { useState } from "preact/hooks";
import { Reply } from "../../ui/Reply.js";
import type { Question } from "../lessons/lesson.js";
import { Feedback } from "../task/TaskCard.js";

interface Props {
  question: Question;
  onRight(): void;
  onWrong(answer: string): void;
}

const TOO_SOON = "That line belongs in the proof, but not yet. What does it rest on?";

export function QuestionForm({ question, onRight, onWrong }: Props) {
  const { kind, slips } = question;
  const wanted = kind === "prove" ? question.lines : [String(question.right)];
  const [found, setFound] = useState(0);
  const [tried, setTried] = useState<string[]>([]);
  const [reply, setReply] = useState("");

  function give(answer: string): void {
    if (answer === wanted[found]) {
      setFound(found + 1);
      setReply("");
      if (found + 1 === wanted.length) onRight();
    } else {
      setTried([...tried, answer]);
      setReply(slips[answer] ?? (kind === "prove" ? TOO_SOON : `Not ${answer}. Try again, or take a hint.`));
      onWrong(answer);
    }
  }

  const isOpen = found < wanted.length;
  // A proof's lines are offered in alphabetical order, which gives nothing away.
  const offered =
    kind === "choose"
      ? Object.keys(slips).toSpliced(question.place, 0, question.right)
      : [...wanted.slice(found), ...Object.keys(slips)].sort();
  return (
    <>
      {kind === "prove" && (
        <ol class="proof feedback" aria-label="Your proof" aria-live="polite">
          {wanted.slice(0, found).map((line) => (
            <li key={line}>{line}</li>
          ))}
        </ol>
      )}
      {!isOpen && kind !== "prove" && <p class="given">{question.right}</p>}
      {isOpen && kind === "number" && <NumberField onGive={give} />}
      {isOpen && kind !== "number" && (
        <div class="choices stack">
          {offered.map((text, place) => (
            // Keyed by place, so that the keyboard's focus stays in the list when a line leaves it.
            <button key={offered.length - place} type="button" onClick={() => give(text)}>
              {tried.includes(text) && text in slips ? <s>{text}</s> : text}
            </button>
          ))}
        </div>
      )}
      <Reply of={reply}>{reply && <Feedback isRight={false}>{reply}</Feedback>}</Reply>
    </>
  );
}

function NumberField({ onGive }: { onGive(answer: string): void }) {
  const check = (event: SubmitEvent & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    onGive(String(Number(new FormData(event.currentTarget).get("answer"))));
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
        aria-label="Your answer"
      />
      <button type="submit">Check</button>
    </form>
  );
}
