// The contest's own answer to the input whose board is on the page.
import { setParams } from "../../state/params.js";
import { ask } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Card } from "../../ui/Card.js";
import { copy } from "../../ui/transfer.js";
import { current } from "./arrival.js";
import { CONTESTS, type Contest } from "./contests.js";
import "./in.css";

const question = ask("count", "judge", () => current.value && [current.value.source.text]);

const idOf = (contest: Contest) => Object.entries(CONTESTS).find(([, each]) => each === contest)?.[0];

export function ContestCard({ contest }: { contest: Contest }) {
  return (
    <Card title={`${contest.title} · ${contest.host}`}>
      <AnswerView question={question}>
        {(answer) =>
          // Another input's answer is not shown even faded: it would stand under this contest's name.
          answer === question.result.value && (
            <>
              <div class="row spread">
                <output class="headline" aria-label="The contest’s answer">
                  {answer}
                </output>
                <button type="button" class="link" onClick={() => copy(answer, "Answer")}>
                  Copy the answer
                </button>
              </div>
              <p class="note">
                {contest.meaning}{" "}
                <button type="button" class="link" onClick={() => setParams({ method: idOf(contest) })}>
                  Show the working
                </button>
              </p>
            </>
          )
        }
      </AnswerView>
    </Card>
  );
}
