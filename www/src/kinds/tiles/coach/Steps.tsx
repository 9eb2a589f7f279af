// One step of the coach: made by hand on the screen, or slide for slide on a real puzzle.
import { useEffect, useMemo, useState } from "preact/hooks";
import { useMarks } from "../../../board/layers.js";
import { showCells } from "../../../board/viewport.js";
import type { Advice, CoachStep, Setup } from "../../../engine/instance.js";
import { say } from "../../../engine/words.js";
import { describeMove } from "../../../panels/solve/hint.js";
import { slide } from "../../../state/actions.js";
import { setup, trail, undo } from "../../../state/document.js";
import { fields, setFields } from "../../../state/fields.js";
import { IconButton } from "../../../ui/Icon.js";
import { Tick } from "../../../ui/inputs.js";
import { takeUp } from "../check/draft.js";
import { checkPuzzle } from "../doors.js";
import { marksOf, slidersOf } from "./advice.js";

/** Milliseconds for one slide of a demonstration, and the most for all of them. */
const [PACE, LONGEST_SHOW] = [450, 12_000];

/** A step that is being shown, with the slides that are left from the position `at`. */
interface Showing {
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

interface Props {
  advice: Advice;
  step: CoachStep;
}

function useStepMarks({ advice, step }: Props, hasHint = false): void {
  const marks = () => marksOf(setup.peek().board, advice, hasHint ? step.moves : undefined);
  useMarks("spotlight", useMemo(marks, [advice, hasHint]));
  useEffect(() => showCells([...step.cells, step.target], []), [step.text]);
}

const RealChoice = () => (
  <Tick
    label={say("coaching-real")}
    value={fields.value.coach === "real"}
    onChange={(isOn) => setFields({ coach: isOn ? "real" : true })}
  />
);

function recopy(): void {
  takeUp(setup.value);
  checkPuzzle();
}

export const Recopy = () => (
  <button type="button" class="link" onClick={recopy}>
    {say("coaching-mend-copy")}
  </button>
);

export function Stepping({ advice, step, hasSlipped }: Props & { hasSlipped?: boolean }) {
  const now = setup.value;
  const [showing, setShowing] = useShowing();
  const [hinted, setHinted] = useState<Setup>();
  useStepMarks({ advice, step }, hinted === now);
  const show = () => setShowing(showing ? undefined : { step, rest: step.moves, at: now });
  return (
    <>
      <p aria-live="polite" class="coach-step">
        {hasSlipped && <strong>{say("coaching-slipped")} </strong>}
        {(showing?.step ?? step).text}
      </p>
      <div class="row coach-buttons">
        <button type="button" data-repeats onClick={() => setHinted(now)}>
          {say("hint")}
        </button>
        <button type="button" onClick={show}>
          {say(showing ? "coaching-stop" : "coaching-show")}
        </button>
        <RealChoice />
      </div>
      <p role="status" class="coach-hint">
        {hinted === now && describeMove(now, step.moves.subarray(0, 2))}
      </p>
    </>
  );
}

/** The reader's eyes are on their puzzle, so the button keeps its place from step to step. */
export function Following({ advice, step }: Props) {
  useStepMarks({ advice, step });
  const labels = slidersOf(setup.value.board, step.moves);
  return (
    <>
      <div role="status" class="coach-slides">
        <span class="note">{say("coaching-slides", { count: labels.length })}</span>
        <ol>
          {labels.map((label, index) => (
            <li key={index}>{label}</li>
          ))}
        </ol>
      </div>
      <div class="row coach-onward">
        <IconButton icon="previous" label={say("why-previous")} disabled={!trail.value} onClick={undo} />
        <button type="button" class="primary" onClick={() => slide(step.moves)}>
          {say("coaching-next")}
        </button>
      </div>
      <p aria-live="polite" class="note">
        {step.text}
      </p>
      <div class="row coach-buttons">
        <Recopy />
        <RealChoice />
      </div>
    </>
  );
}
