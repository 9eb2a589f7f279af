// Asks for a guess about the board on screen, and only then lets the answers out.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { run } from "../../engine/lanes.js";
import { freshSeed, open } from "../../state/actions.js";
import { origin } from "../../state/document.js";
import { complain } from "../../state/notices.js";
import { navigate } from "../../state/params.js";
import { GoalPicture } from "../GoalPicture.js";
import { HandIn } from "../HandIn.js";
import { commitTo, currentGuess, type Guess, guesses, wordingFor } from "./guesses.js";
import "../guide.css";

export function Quiz() {
  const guess = currentGuess.value;
  const all = guesses.value;
  const card = useRef<HTMLElement>(null);
  const shown = useRef(guess);
  // The button that was pressed is gone, so the focus goes to what has replaced it, unless it is elsewhere.
  useLayoutEffect(() => {
    if (shown.current !== guess && document.activeElement === document.body) card.current?.querySelector("h3")?.focus();
    shown.current = guess;
  }, [guess]);

  return (
    <section ref={card} class={guess ? "card stack quiz" : "card stack quiz asking"} aria-label="Quiz">
      <h2>Quiz{all.length > 0 && ` · ${score(all)}`}</h2>
      {guess ? <Outcome guess={guess} /> : <Ask />}
      {all.length > 0 && (
        <details>
          <summary>Summary for your teacher</summary>
          <div class="stack">
            <HandIn lines={[`slidelab quiz: ${score(all)}`, ...all.map(describe)]} />
          </div>
        </details>
      )}
    </section>
  );
}

function Ask() {
  const [because, setBecause] = useState("");
  const { question, yes, no } = wordingFor(origin.value);
  const commit = (said: boolean) => commitTo(said, because.trim()).catch(complain);
  return (
    <>
      <div class="task-head">
        <div class="stack">
          <h3 tabIndex={-1}>{question}</h3>
          <p class="note">Try things on the board first, if you like. The answers appear once you have guessed.</p>
        </div>
        <GoalPicture />
      </div>
      <label class="field">
        Your reason (optional)
        <input value={because} onInput={({ currentTarget }) => setBecause(currentTarget.value)} />
      </label>
      <div class="row guesses">
        <button type="button" onClick={() => commit(true)}>
          {yes}
        </button>
        <button type="button" onClick={() => commit(false)}>
          {no}
        </button>
      </div>
    </>
  );
}

function Outcome({ guess }: { guess: Guess }) {
  const isRight = guess.said === guess.truth;
  return (
    <>
      <h3 tabIndex={-1} class={isRight ? "good" : "bad"}>
        {isRight ? "✓ Right" : "✕ Not this time"}: you said {wordFor(guess, guess.said)}.
      </h3>
      <div class="row">
        {guess.setup.mode === "tiles" && (
          <button type="button" onClick={() => openAnother(guess).catch(complain)}>
            Another board
          </button>
        )}
        <button type="button" onClick={() => navigate({ quiz: undefined })}>
          Leave the quiz
        </button>
      </div>
    </>
  );
}

/** The same tiles and goal, as likely to be solvable as not: of two exercises, one is each. */
async function openAnother({ setup }: Guess): Promise<void> {
  const [first] = await run("quick", "exercises", [setup, 2, freshSeed()]);
  if (first) open({ ...setup, board: first.board });
}

const score = (all: Guess[]) => `${all.filter(({ said, truth }) => said === truth).length} of ${all.length} right`;

const wordFor = ({ setup }: Guess, answer: boolean) => wordingFor(setup)[answer ? "yes" : "no"].toLowerCase();

function describe(guess: Guess, index: number): string {
  const { name, said, truth, because } = guess;
  const reason = because && ` Reason: ${because}`;
  return `${index + 1}. ${name}: said ${wordFor(guess, said)} (${said === truth ? "right" : "wrong"}).${reason}`;
}
