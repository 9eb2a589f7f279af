// The coach's card: its steps, and how it begins and ends on a solvable board and on an impossible one.
import { batch } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useMarks } from "../../../board/layers.js";
import type { Advice, Setup } from "../../../engine/instance.js";
import { labelAt } from "../../../engine/layout.js";
import { say } from "../../../engine/words.js";
import { scramble } from "../../../panels/explore/ScrambleButton.js";
import { edit, linkedBoard, open } from "../../../state/actions.js";
import { puzzle, setup, trail } from "../../../state/document.js";
import { chooseTool } from "../../../state/editor.js";
import { fields, navigate, setFields } from "../../../state/fields.js";
import { linkTo } from "../../../state/links.js";
import { IconButton } from "../../../ui/Icon.js";
import { useInView } from "../../../ui/Reply.js";
import { FIRST_BOARD } from "../Dare.js";
import { realPuzzle } from "../doors.js";
import { whyStep } from "../why/choices.js";
import { exchangeMarks, marksOf, useAdvice } from "./advice.js";
import { Following, Recopy, Stepping } from "./Steps.js";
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
  // The board must keep in step with a real puzzle, so a stray tap moves nothing.
  useEffect(() => {
    realPuzzle.value = isReal ? puzzle.value : undefined;
    chooseTool(isReal ? "none" : "slide");
    return () => chooseTool("slide");
  }, [isReal, puzzle.value]);
  const isFresh = isReal && !mending && !trail.value;
  const title = mending ? say("coaching-mend-title") : advice?.step ? advice.title : say("coaching-title");
  return (
    <section ref={useInView(true)} class="card stack coach" aria-label={say("coaching-title")} data-board-keys>
      <div class="row spread">
        <h2 class={mending && "bad"}>{title}</h2>
        <IconButton icon="close" label={say("coaching-leave")} onClick={leave} />
      </div>
      {advice?.step && !mending && !isFresh && (
        <progress aria-label={say("coaching-progress")} value={advice.stage} max={advice.stages} />
      )}
      {isFresh && advice && (
        <p class="good" role="status">
          {mended?.of === puzzle.value && mended.words} {advice.step && say("coaching-can-be-solved")}
        </p>
      )}
      {!isReal && advice?.mending && advice.step && <p class="note">{say("coaching-impossible")}</p>}
      {!advice ? (
        <Ending text={refusal ?? ""}>
          <Action name={say("coaching-use-classic")} onClick={openClassicBoard} />
        </Ending>
      ) : mending ? (
        <Mending cells={mending} onMended={(words) => setMended({ of: puzzle.peek(), words })} />
      ) : advice.step && isReal ? (
        <Following advice={advice} step={advice.step} />
      ) : advice.step ? (
        <Stepping advice={advice} step={advice.step} hasSlipped={hasSlipped} />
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
      <p>{say("coaching-mend-compare")}</p>
      <Ending text={say("coaching-mend", pair)}>
        <Action name={say("coaching-mend-done")} onClick={mend} />
        <Recopy />
      </Ending>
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
        <button type="button" onClick={() => edit({ swap: [[exchanged[0] ?? 0, exchanged[1] ?? 0]] })}>
          {say("coaching-stuck-lift")}
        </button>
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
