// The position and the moves as permutations, and a board set up from cycles.

import { useState } from "preact/hooks";
import type { Arranged, Layout } from "../../../engine/instance.js";
import { run } from "../../../engine/lanes.js";
import { say } from "../../../engine/words.js";
import { rearrange } from "../../../state/actions.js";
import { isBorrowed } from "../../../state/activity.js";
import { setup } from "../../../state/document.js";
import { announce, messageOf } from "../../../state/notices.js";
import { ask } from "../../../state/query.js";
import { AnswerView } from "../../../ui/AnswerView.js";
import { Reply } from "../../../ui/Reply.js";
import { Sequences } from "./Sequences.js";
import { Stretch } from "./Stretch.js";
import { Written } from "./Written.js";
import "./algebra.css";

const position = ask("quick", "permutation", () => [setup.value]);

export function Permutations() {
  return (
    <div class="algebra stack">
      <h3>{say("algebra-position")}</h3>
      <AnswerView query={position}>{(found) => <Written permutation={found} />}</AnswerView>
      <p class="note">{say("algebra-position-key")}</p>
      {!isBorrowed.value && <SetUp />}
      <Stretch />
      <h3>{say("sequences-title")}</h3>
      <Sequences />
    </div>
  );
}

function SetUp() {
  const [reply, setReply] = useState<string | Arranged>();
  function show(board: Layout): void {
    setReply(undefined);
    rearrange(board);
    announce(say("algebra-is-set-up"));
  }
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const [typed, before] = [String(new FormData(event.currentTarget as HTMLFormElement).get("cycles")), setup.peek()];
    const found = await run("quick", "arrange", [before, typed]).catch(messageOf);
    if (setup.peek() !== before) return;
    if (typeof found === "string" || found.rightFirst) setReply(found);
    else show(found.leftFirst);
  }
  const [asked, setAsked] = useState(setup.value);
  if (asked !== setup.value) {
    setAsked(setup.value);
    setReply(undefined);
  }
  return (
    <form class="stack" onSubmit={submit}>
      <div class="row set-up">
        <input
          name="cycles"
          aria-label={say("topic-cycles")}
          placeholder="(1 2)(3 4)"
          required
          autocomplete="off"
          autocapitalize="off"
          onInput={() => setReply(undefined)}
        />
        <button type="submit">{say("algebra-set-up")}</button>
      </div>
      {reply && (
        <Reply of={reply}>
          {typeof reply === "string" ? <p class="bad">✕ {reply}</p> : <WhichFirst found={reply} onChoose={show} />}
        </Reply>
      )}
    </form>
  );
}

function WhichFirst({
  found: { leftFirst, rightFirst },
  onChoose,
}: {
  found: Arranged;
  onChoose(board: Layout): void;
}) {
  return (
    <>
      <p>{say("algebra-which-first")}</p>
      <div class="row">
        <button type="button" onClick={() => onChoose(leftFirst)}>
          {say("algebra-left-first")}
        </button>
        <button type="button" onClick={() => onChoose(rightFirst ?? leftFirst)}>
          {say("algebra-right-first")}
        </button>
      </div>
    </>
  );
}
