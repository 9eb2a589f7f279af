// A contest's method, worked on the board on screen.
import type { FunctionComponent } from "preact";
import { CONTESTS } from "../../exchange/in/contests.js";
import { open } from "../../state/actions.js";
import { mode } from "../../state/document.js";
import { setParams } from "../../state/params.js";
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
    <Card title={`${contest?.title}, step by step`}>
      <p>{problem.question}</p>
      <div class="row note samples">
        Try:
        {problem.samples.map((sample) => (
          <button key={sample.title} type="button" class="link" onClick={() => open(setupOf(sample, problem.mode))}>
            {sample.title}
          </button>
        ))}
      </div>
      {mode.value === problem.mode ? <Steps /> : <p class="note">This method needs a board of {problem.mode}.</p>}
      <button type="button" class="link note" onClick={() => setParams({ method: undefined })}>
        Close the working
      </button>
    </Card>
  );
}
