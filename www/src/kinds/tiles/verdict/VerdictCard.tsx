// Whether the board can reach its goal, and why.

import { useEffect, useRef } from "preact/hooks";
import type { FullVerdict, TileVerdict } from "../../../engine/instance.js";
import { run } from "../../../engine/lanes.js";
import { say, sentences } from "../../../engine/words.js";
import { GoalCard } from "../../../panels/verdict/GoalCard.js";
import { chooseGoal, rearrange } from "../../../state/actions.js";
import { isLaboratory } from "../../../state/activity.js";
import { goal, isLarge, isSolvingByHand, mismatch, setup, solving } from "../../../state/document.js";
import { isBuilding } from "../../../state/editor.js";
import { fields } from "../../../state/fields.js";
import { startJob } from "../../../state/job.js";
import { announce, notify } from "../../../state/notices.js";
import { isPasted } from "../../../state/pasted.js";
import { latestOf } from "../../../state/query.js";
import { AnswerView, Result } from "../../../ui/AnswerView.js";
import { lazy } from "../../../ui/lazy.js";
import { isDare } from "../Dare.js";
import { checkPuzzle, teach } from "../doors.js";
import { verdict } from "../queries.js";
import { GroupLine } from "../total/Group.js";
import { Colours } from "../why/Colours.js";
import { overlay, whyStep } from "../why/choices.js";
import { isOneRoom } from "./marks.js";
import { RoomsOverlay } from "./RoomsOverlay.js";
import { RoomTable } from "./RoomTable.js";
import "./verdict.css";

export const Stepper = lazy(async () => (await import("../why/Stepper.js")).Stepper);

const outcomeOf = ({ solved, solvable }: TileVerdict) => (solved ? "solved" : solvable ? "solvable" : "impossible");
const headlineOf = (found: TileVerdict) => say("tiles-verdict", { outcome: outcomeOf(found) });
const toneOf = (found: TileVerdict) => (found.solvable ? "good" : "bad");

export function VerdictCard() {
  useAnnouncement(verdict.result.value);
  const target = isLarge.value || mismatch.value ? undefined : goal.value;
  return (
    <GoalCard goal={target}>
      <AnswerView query={verdict}>{(found) => <Findings found={found} />}</AnswerView>
      {whyStep.value !== undefined ? <Stepper /> : overlay.value === "rooms" && <RoomsOverlay />}
    </GoalCard>
  );
}

/** Speaks when the kind of verdict changes, and so not after every slide. */
function useAnnouncement(found: TileVerdict | undefined): void {
  const spoken = useRef<string | undefined>(undefined);
  useEffect(() => {
    if (!found || found.reason.kind === spoken.current) return;
    spoken.current = found.reason.kind;
    announce(say("tiles-verdict-spoken", { outcome: outcomeOf(found), reason: found.reason.text }));
  }, [found]);
}

/** Makes the few swaps that turn the board into a solvable one, as one step that can be undone. */
const makeSolvable = () =>
  startJob(
    (options) => run("verdict", "repair", [setup.value], options),
    ({ board, swaps, text }) => {
      rearrange(board, swaps.length === 2 ? Uint32Array.of(...swaps, ...swaps.toReversed()) : undefined);
      notify(say("tiles-repaired", { repair: text }));
    },
  );

function Findings({ found }: { found: FullVerdict }) {
  const isExplaining = whyStep.value !== undefined;
  const hasTiles = found.rooms.length > 0 || found.trapped || found.still;
  const toggle = () => {
    whyStep.value = isExplaining ? undefined : 0;
  };
  const repair = (event: Event) => {
    // This button is about to go, and the keyboard's place must not go with it.
    const card = (event.currentTarget as HTMLElement).closest(".card");
    card?.querySelector<HTMLElement>(".verdict-actions > button")?.focus({ preventScroll: true });
    void makeSolvable();
  };
  // The coach has its own repair, which a real puzzle must follow.
  const isCoached = fields.value.coach && !isBuilding.value;
  const hasDoors = found.classic && isLaboratory.value && !isBuilding.value && !isCoached;
  const repairButton = !found.solvable && !isDare.value && !isCoached && (
    <button type="button" class={hasDoors ? "link" : undefined} onClick={repair}>
      {say("tiles-repair")}
    </button>
  );
  const isWon = found.solved && solving.value !== undefined;
  const isOwnWin = isWon && isSolvingByHand.value;
  return (
    <>
      <Result
        name="solvable"
        value={String(found.solvable)}
        class={`headline ${toneOf(found)} ${isOwnWin ? "won" : ""}`}
      >
        {isOwnWin ? say("tiles-won") : headlineOf(found)}
      </Result>
      <p>
        {isWon ? say("tiles-won-how", { own: isOwnWin }) : found.reason.text} {hasDoors && repairButton}
      </p>
      {hasTiles && !isOneRoom(found) && <RoomTable verdict={found} />}
      {!isExplaining && overlay.value === "rooms" && <Colours />}
      {found.colours && <GroupLine found={found} />}
      {found.notes.map(
        ({ text, goal }) =>
          !goal && (
            <p key={text} class="note">
              {text}
            </p>
          ),
      )}
      <div class={hasDoors ? "verdict-actions doors" : "verdict-actions row"}>
        <button type="button" aria-expanded={isExplaining} onClick={toggle}>
          {say("tiles-show-why")}
        </button>
        {hasDoors ? (
          <>
            <button type="button" onClick={checkPuzzle}>
              {say("door-check")}
            </button>
            <button type="button" onClick={teach}>
              {say("door-teach")}
            </button>
          </>
        ) : (
          repairButton
        )}
      </div>
      {/* A text may have meant another goal. Otherwise, leaving the usual one is building. */}
      {!isExplaining && (isBuilding.value || isPasted.value || setup.value.goalName !== "rows") && (
        <Goals found={found} />
      )}
    </>
  );
}

/** The goal that the verdict is about, if it has a name, and the named goals within reach instead. */
function Goals({ found: { goalNote, otherGoals, notes } }: { found: FullVerdict }) {
  const others = notes.filter(({ goal }) => goal);
  const names = goalNote ? otherGoals : others.flatMap(({ goal }) => goal ?? []);
  return (
    <p class="note other-goals">
      {goalNote ?? sentences(others.map(({ text }) => text))}{" "}
      {names.map((name) => (
        <button key={name} type="button" class="link" onClick={() => chooseGoal(name)}>
          {say("tiles-use-goal", { goal: name })}
        </button>
      ))}
    </p>
  );
}

export function VerdictLine({ isResult }: { isResult?: boolean }) {
  const [answer, found] = [verdict.answer.value, latestOf(verdict)];
  if (answer.status === "failed") return <span class="note">{answer.message}</span>;
  if (!found) return null;
  const marks = isResult &&
    answer.status === "done" && { "data-result": "solvable", "data-value": `${found.solvable}` };
  const age = answer.status === "done" ? "" : "outdated";
  return (
    <>
      <strong class={`${toneOf(found)} ${age}`} {...marks}>
        {headlineOf(found)}
      </strong>
      {isResult && <span class={`note ${age}`}>{found.reason.text}</span>}
    </>
  );
}
