// The coach's card. The learner makes each step by hand or, with a real puzzle, is told its every slide.
import { batch } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useMarks } from "../../../board/layers.js";
import { showCells } from "../../../board/viewport.js";
import type { Advice, CoachStep, Setup } from "../../../engine/instance.js";
import { labelAt } from "../../../engine/layout.js";
import { say } from "../../../engine/words.js";
import { scramble } from "../../../panels/explore/ScrambleButton.js";
import { describeMove } from "../../../panels/solve/hint.js";
import { edit, linkedBoard, open, slide } from "../../../state/actions.js";
import { puzzle, setup, trail } from "../../../state/document.js";
import { fields, navigate, setFields } from "../../../state/fields.js";
import { linkTo } from "../../../teaching/links.js";
import { IconButton } from "../../../ui/Icon.js";
import { Tick } from "../../../ui/inputs.js";
import { useInView } from "../../../ui/Reply.js";
import { FIRST_BOARD } from "../Dare.js";
import { checkPuzzle } from "../doors.js";
import { whyStep } from "../why/choices.js";
import { exchangeMarks, marksOf, slidersOf, useAdvice } from "./advice.js";
import "./coach.css";

const leave = () => navigate({ coach: undefined });

function leaveForProof(): void {
  batch(() => {
    leave();
    whyStep.value = 0;
  });
}

export function Coach() {
  const { advice, hasSlipped, refusal } = useAdvice();
  const isReal = fields.value.coach === "real";
  const [mended, setMended] = useState<{ of: Setup; words: string }>();
  const mending = isReal ? advice?.mending : undefined;
  const title = mending ? say("coaching-mend-title") : advice?.step ? advice.title : say("coaching-title");
  return (
    <section ref={useInView(true)} class="card stack coach" aria-label={say("coaching-title")} data-board-keys>
      <div class="row spread">
        <h2 class={mending && "bad"}>{title}</h2>
        <IconButton icon="close" label={say("coaching-leave")} onClick={leave} />
      </div>
      {advice?.step && !mending && (
        <progress aria-label={say("coaching-progress")} value={advice.stage} max={advice.stages} />
      )}
      {isReal && advice && !mending && !trail.value && (
        <p class="good" role="status">
          {mended?.of === puzzle.value && mended.words} {advice.step && say("coaching-can-be-solved")}
        </p>
      )}
      {!advice ? (
        <Ending text={refusal ?? ""}>
          <Action name={say("coaching-use-classic")} onClick={openClassicBoard} />
        </Ending>
      ) : mending ? (
        <Mending cells={mending} onMended={(words) => setMended({ of: puzzle.peek(), words })} />
      ) : advice.step ? (
        <Stepping advice={advice} step={advice.step} isReal={isReal} hasSlipped={hasSlipped} />
      ) : (
        <Finish advice={advice} isReal={isReal} />
      )}
    </section>
  );
}

function openClassicBoard(): void {
  open(linkedBoard(FIRST_BOARD));
  scramble();
}

function Action({ name, onClick }: { name: string; onClick(): void }) {
  return (
    <button type="button" class="primary" onClick={onClick}>
      {name}
    </button>
  );
}

function Ending({ text, children }: { text: string; children: ComponentChildren }) {
  return (
    <>
      <p role="status">{text}</p>
      <div class="row coach-buttons">{children}</div>
    </>
  );
}

function pairAt([first = 0, second = 0]: number[]) {
  const { board } = setup.value;
  return { first: labelAt(board, first), second: labelAt(board, second) };
}

function Mending({ cells, onMended }: { cells: [number, number]; onMended(words: string): void }) {
  useMarks(
    "spotlight",
    useMemo(() => exchangeMarks(setup.peek().board, cells), [cells]),
  );
  const pair = pairAt(cells);
  function mend(): void {
    edit({ swap: [cells] });
    onMended(say("coaching-mended", pair));
  }
  return (
    <>
      <Ending text={say("coaching-mend", pair)}>
        <Action name={say("coaching-mend-done")} onClick={mend} />
      </Ending>
      <p class="note">
        {say("coaching-mend-doubt")}{" "}
        <button type="button" class="link" onClick={checkPuzzle}>
          {say("coaching-mend-copy")}
        </button>
      </p>
    </>
  );
}

function Finish({ advice, isReal }: { advice: Advice; isReal: boolean }) {
  const { exchanged } = advice;
  const isStuck = exchanged.length > 0;
  const { board } = setup.value;
  const marks = () => (isStuck ? exchangeMarks(board, exchanged, advice.finished) : marksOf(board, advice));
  useMarks("spotlight", useMemo(marks, [advice]));
  if (isStuck) {
    return (
      <Ending text={say("coaching-stuck", pairAt(exchanged))}>
        <Action name={say("tiles-show-why")} onClick={leaveForProof} />
      </Ending>
    );
  }
  function again(): void {
    scramble(() => setFields({ coach: true }));
  }
  return (
    <Ending text={say("coaching-solved", { real: isReal })}>
      <Action name={say("coaching-again")} onClick={again} />
      <a href={linkTo({ lesson: "method" })}>{say("coaching-lesson")}</a>
    </Ending>
  );
}

/** Milliseconds for one slide of a demonstration, and the most for all of them. */
const [PACE, LONGEST_SHOW] = [450, 12_000];

/** A step that is being shown, with the slides that are left from the position `at`. */
interface Showing {
  advice: Advice;
  step: CoachStep;
  rest: Uint32Array;
  at: Setup;
}

/** Slides by hand, an undo or another board end it. */
function useShowing(): [Showing | undefined, (next?: Showing) => void] {
  const [last, setShowing] = useState<Showing>();
  const showing = last?.at === setup.value && last.rest.length > 0 ? last : undefined;
  useEffect(() => {
    if (!showing) return setShowing(undefined);
    const { step, rest } = showing;
    const timer = setTimeout(
      () => {
        slide(rest.slice(0, 2), false, step);
        setShowing({ ...showing, rest: rest.subarray(2), at: setup.peek() });
      },
      rest === step.moves ? 0 : Math.min(PACE, (2 * LONGEST_SHOW) / step.moves.length),
    );
    return () => clearTimeout(timer);
  }, [showing]);
  return [showing, setShowing];
}

interface SteppingProps {
  advice: Advice;
  step: CoachStep;
  isReal: boolean;
  hasSlipped?: boolean;
}

function Stepping({ advice, step, isReal, hasSlipped }: SteppingProps) {
  const now = setup.value;
  const [showing, setShowing] = useShowing();
  const [hinted, setHinted] = useState<Setup>();
  const hint = hinted === now ? step.moves.subarray(0, 2) : undefined;
  useMarks(
    "spotlight",
    useMemo(() => marksOf(now.board, advice, hint), [advice, hinted]),
  );
  useEffect(() => showCells([...step.cells, step.target], []), [step.text]);
  const show = () => setShowing(showing ? undefined : { advice, step, rest: step.moves, at: now });
  return (
    <>
      <p aria-live="polite" class="coach-step">
        {hasSlipped && !isReal && <strong>{say("coaching-slipped")} </strong>}
        {(showing?.step ?? step).text}
      </p>
      <div class="row coach-buttons">
        {isReal ? (
          <Action name={say("coaching-next")} onClick={() => slide(step.moves, false)} />
        ) : (
          <>
            <button type="button" data-repeats onClick={() => setHinted(now)}>
              {say("hint")}
            </button>
            <button type="button" onClick={show}>
              {say(showing ? "coaching-stop" : "coaching-show")}
            </button>
          </>
        )}
        <Tick
          label={say("coaching-real")}
          value={isReal}
          onChange={(isOn) => setFields({ coach: isOn ? "real" : true })}
        />
      </div>
      <div role="status" class="coach-slides">
        {isReal ? <Slides labels={slidersOf(now.board, step.moves)} /> : hint && describeMove(now.board, hint)}
      </div>
    </>
  );
}

function Slides({ labels }: { labels: string[] }) {
  return (
    <>
      <span class="note">{say("coaching-slides", { count: labels.length })}</span>
      <ol>
        {labels.map((label, index) => (
          <li key={index}>{label}</li>
        ))}
      </ol>
    </>
  );
}
