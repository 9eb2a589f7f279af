// The contest's own answer to the input whose board is on the page.
import { say } from "../../engine/words.js";
import { setFields } from "../../state/fields.js";
import { ask } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Card } from "../../ui/Card.js";
import { copy } from "../../ui/transfer.js";
import { current } from "./arrival.js";
import { CONTESTS, type ContestId } from "./contests.js";
import "./in.css";

const query = ask("count", "judge", () => current.value && [current.value.source.text]);

export function ContestCard({ id }: { id: ContestId }) {
  const { title, host, meaning } = CONTESTS[id];
  return (
    <Card title={`${say(title)} · ${say(host)}`}>
      <AnswerView query={query}>
        {(answer) =>
          // Another input's answer is not shown even faded: it would stand under this contest's name.
          answer === query.result.value && (
            <>
              <div class="row spread">
                <output class="headline" aria-label={say("input-contest-answer")}>
                  {answer}
                </output>
                <button type="button" class="link" onClick={() => copy(answer, "input-contest-copied")}>
                  {say("input-contest-copy")}
                </button>
              </div>
              <p class="note">
                {say(meaning)}{" "}
                <button type="button" class="link" onClick={() => setFields({ method: id })}>
                  {say("input-contest-working")}
                </button>
              </p>
            </>
          )
        }
      </AnswerView>
    </Card>
  );
}
