// Whether the board can reach its goal, and why.
import { useEffect, useRef } from "preact/hooks";
import { Thumbnail } from "../../../board/Thumbnail.js";
import type { Note, Verdict } from "../../../engine/instance.js";
import { chooseGoal } from "../../../state/actions.js";
import { goal, isLarge } from "../../../state/document.js";
import { isGoalShown, side } from "../../../state/editor.js";
import { announce } from "../../../state/notices.js";
import { AnswerView, Result } from "../../../ui/AnswerView.js";
import { Card } from "../../../ui/Card.js";
import { lazy } from "../../../ui/lazy.js";
import { whyStep } from "../why/choices.js";
import { verdict } from "./question.js";
import { isOneRoom, RoomTable } from "./RoomTable.js";
import { makeSolvable } from "./repair.js";
import "./verdict.css";

const Stepper = lazy(async () => (await import("../why/Stepper.js")).Stepper);

const wordFor = ({ solved, solvable }: Verdict) => (solved ? "Solved" : solvable ? "Solvable" : "Impossible");
const headlineOf = (found: Verdict) => `${found.solvable ? "✓" : "✕"} ${wordFor(found)}`;
const toneOf = (found: Verdict) => (found.solvable ? "good" : "bad");

export function VerdictCard() {
  useAnnouncement(verdict.result.value);
  return (
    <div class="verdict">
      <Card title="Can it reach the goal?">
        <GoalButton />
        <AnswerView question={verdict}>{(found) => <Findings found={found} />}</AnswerView>
        {whyStep.value !== undefined && <Stepper />}
      </Card>
    </div>
  );
}

/** Speaks when the kind of verdict changes, and so not after every slide. */
function useAnnouncement(found: Verdict | undefined): void {
  const spoken = useRef<string | undefined>(undefined);
  useEffect(() => {
    if (!found || found.reason.kind === spoken.current) return;
    spoken.current = found.reason.kind;
    announce(`${wordFor(found)}. ${found.reason.text}`);
  }, [found]);
}

function GoalButton() {
  if (isLarge.value || !goal.value) return null;
  const turn = () => {
    side.value = isGoalShown.value ? "start" : "goal";
  };
  return (
    <button type="button" class="goal-button" title="Show the goal" aria-pressed={isGoalShown.value} onClick={turn}>
      <Thumbnail board={goal.value} label="Show the goal" width={136} height={68} />
    </button>
  );
}

function Findings({ found }: { found: Verdict }) {
  const isExplaining = whyStep.value !== undefined;
  const hasTiles = found.rooms.length > 0 || found.trapped || found.still;
  const toggle = () => {
    whyStep.value = isExplaining ? undefined : 0;
  };
  const repair = (event: Event) => {
    // This button is about to go, and the keyboard's place must not go with it.
    const neighbour = (event.currentTarget as HTMLElement).previousElementSibling;
    if (neighbour instanceof HTMLElement) neighbour.focus({ preventScroll: true });
    whyStep.value = undefined;
    makeSolvable();
  };
  return (
    <>
      <Result name="solvable" value={String(found.solvable)} class={`headline ${toneOf(found)}`}>
        {headlineOf(found)}
      </Result>
      <p>{found.reason.text}</p>
      {hasTiles && !isOneRoom(found) && <RoomTable verdict={found} />}
      {found.notes.map((note) => (
        <Remark key={note.text} note={note} />
      ))}
      <div class="row verdict-actions">
        <button type="button" aria-expanded={isExplaining} onClick={toggle}>
          Show me why
        </button>
        {!found.solvable && (
          <button type="button" onClick={repair}>
            Make it solvable
          </button>
        )}
      </div>
    </>
  );
}

function Remark({ note: { text, goal: other } }: { note: Note }) {
  return (
    <p class="note">
      {text}{" "}
      {other && (
        <button type="button" class="link" aria-label={`Use it: ${text}`} onClick={() => chooseGoal(other)}>
          Use it
        </button>
      )}
    </p>
  );
}

/** The verdict in one line, which stays in view on a phone. */
export function VerdictLine() {
  const answer = verdict.answer.value;
  if (answer.status === "failed") return <span class="note">{answer.message}</span>;
  const found = answer.status === "working" ? answer.outdated : verdict.result.value;
  if (!found) return null;
  const age = answer.status === "done" ? "" : "outdated";
  return (
    <>
      <strong class={`${toneOf(found)} ${age}`}>{headlineOf(found)}</strong>
      <span class={`note ${age}`}>{found.reason.text}</span>
    </>
  );
}
