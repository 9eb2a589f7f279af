// ThoroughTesting: the three factors of the BEST theorem.

import { Fragment } from "preact";
import { type TestsWorking, withCore } from "../../engine/instance.js";
import { say } from "../../engine/words.js";
import { puzzle } from "../../state/document.js";
import { ask } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { rich } from "../../ui/rich.js";
import { Shortcut } from "./Shortcut.js";

const working = ask("count", "testsWorking", () => [puzzle.value]);

export function ThoroughTesting() {
  return <AnswerView query={working}>{(found) => <Steps found={found} />}</AnswerView>;
}

function Steps({ found }: { found: TestsWorking }) {
  const { positions, moves, laplacian, trees, exitOrders, firstMoves, tests, circuits } = found;
  if (moves === 0) return <p>{say("contest-tests-stuck")}</p>;
  const degrees = [...found.degrees.entries()].filter(([, count]) => count > 0);
  const groups = degrees.map(([degree, count]) => say("contest-tests-degree", { count, degree }));
  const product = (
    <>
      {degrees.map(([degree, count], index) => (
        <Fragment key={degree}>
          {index > 0 && " × "}({degree - 1}!)<sup>{count}</sup>
        </Fragment>
      ))}
    </>
  );
  return (
    <>
      <ol class="method-steps">
        <li>{say("contest-tests-graph", { positions, moves })}</li>
        <li>
          {rich("contest-tests-trees", { trees })}
          {laplacian && <Laplacian rows={laplacian} />}
        </li>
        <li>{rich("contest-tests-orders", { groups, product, orders: exitOrders })}</li>
        <li>{rich("contest-tests-first-move", { count: firstMoves })}</li>
        <li>{rich("contest-tests-multiply", { trees, orders: exitOrders, first: firstMoves, tests })}</li>
      </ol>
      <p class="note">{say("contest-tests-modulus", { modulus: withCore((core) => core.modulus()) })}</p>
      <Shortcut name="shortcut-circuits" isRight={circuits === tests}>
        {say("shortcut-circuits-gives", { count: circuits })}
      </Shortcut>
    </>
  );
}

function Laplacian({ rows }: { rows: number[][] }) {
  return (
    <details>
      <summary class="note">{say("contest-tests-show-laplacian")}</summary>
      <p class="note">{say("contest-tests-laplacian-rows")}</p>
      <table class="figures" aria-label={say("contest-tests-laplacian")}>
        <tbody>
          {rows.map((row, down) => (
            <tr key={down}>
              {row.map((entry, across) => (
                <td key={across}>{down && across ? entry : <s>{entry}</s>}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
