// A contest's method, worked on the puzzle as it was set, which is what the contest's answer is about.

import type { FunctionComponent } from "preact";
import { say } from "../../engine/words.js";
import { CONTESTS } from "../../exchange/in/contests.js";
import { open } from "../../state/actions.js";
import { mode, trail } from "../../state/document.js";
import { setFields } from "../../state/fields.js";
import { Card } from "../../ui/Card.js";
import { setupOf } from "../links.js";
import { type ContestProblem, PROBLEMS } from "./contests.js";
import { GluedGrid } from "./GluedGrid.js";
import { ThoroughTesting } from "./ThoroughTesting.js";
import { Xenia } from "./Xenia.js";
import "./contests.css";

const STEPS: Record<ContestProblem["id"], FunctionComponent> = {
  "glued-grid": GluedGrid,
  "thorough-testing": ThoroughTesting,
  xenia: Xenia,
};

export function Method({ id }: { id: string }) {
  const problem = PROBLEMS.find((each) => each.id === id);
  if (!problem) return null;
  const [Steps, contest] = [STEPS[problem.id], CONTESTS[problem.id]];
  return (
    <Card title={say("working-title", { contest: say(contest.title) })}>
      <p>{say(problem.question)}</p>
      <div class="row note samples">
        {say("working-try")}
        {problem.samples.map((sample) => (
          <button key={sample.title} type="button" class="link" onClick={() => open(setupOf(sample, problem.mode))}>
            {say(sample.title)}
          </button>
        ))}
      </div>
      {trail.value && <p class="note">{say("working-before-slides")}</p>}
      {mode.value === problem.mode ? (
        <Steps />
      ) : (
        <p class="note">{say("working-needs-kind", { kind: problem.mode })}</p>
      )}
      <button type="button" class="link note" onClick={() => setFields({ method: undefined })}>
        {say("working-close")}
      </button>
    </Card>
  );
}
