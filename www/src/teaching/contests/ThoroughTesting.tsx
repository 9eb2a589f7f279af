// ThoroughTesting: the three factors of the BEST theorem.
import { Fragment } from "preact";
import { type TestsWorking, withCore } from "../../engine/instance.js";
import { setup } from "../../state/document.js";
import { ask } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { counted, grouped } from "../../ui/words.js";
import { Shortcut } from "./Shortcut.js";

const working = ask("count", "testsWorking", () => [setup.value]);

export function ThoroughTesting() {
  return <AnswerView question={working}>{(found) => <Steps found={found} />}</AnswerView>;
}

function Steps({ found }: { found: TestsWorking }) {
  const { positions, moves, laplacian, trees, exitOrders, firstMoves, tests, circuits } = found;
  if (moves === 0) return <p>Nothing can move, so the only test is to do nothing, and the answer is 1.</p>;
  const degrees = [...found.degrees.entries()].filter(([, count]) => count > 0);
  return (
    <>
      <ol class="method-steps">
        <li>
          Slides reach {counted(positions, "position")}, with {counted(moves, "move")} from them in all. A shortest test
          makes each move just once.
        </li>
        <li>
          Pick each position’s last exit, so that all lead back to the start. That is a spanning tree, and there are{" "}
          <strong>{grouped(trees)}</strong>: the determinant of the Laplacian without the start’s row and column.
          {laplacian && <Laplacian rows={laplacian} />}
        </li>
        <li>
          Put each position’s other exits in order.{" "}
          {degrees
            .map(([degree, count]) => `${counted(count, "position has", "positions have")} ${counted(degree, "move")}`)
            .join(", ")}
          :{" "}
          {degrees.map(([degree, count], index) => (
            <Fragment key={degree}>
              {index > 0 && " × "}({degree - 1}!)<sup>{count}</sup>
            </Fragment>
          ))}{" "}
          gives <strong>{grouped(exitOrders)}</strong>.
        </li>
        <li>
          Pick the first move: <strong>{counted(firstMoves, "way")}</strong>.
        </li>
        <li>
          Multiply: {grouped(trees)} × {grouped(exitOrders)} × {grouped(firstMoves)} gives{" "}
          <strong>{grouped(tests)}</strong>.
        </li>
      </ol>
      <p class="note">
        As in the contest, products are remainders after dividing by {grouped(withCore((core) => core.modulus()))}.
      </p>
      <Shortcut name="count Euler circuits" isRight={circuits === tests}>
        The BEST theorem as it is usually stated has no first move, and gives {grouped(circuits)}.
      </Shortcut>
    </>
  );
}

function Laplacian({ rows }: { rows: number[][] }) {
  return (
    <details>
      <summary class="note">Show the Laplacian</summary>
      <p class="note">One row for each position, the start first: its number of moves, and −1 for each neighbour.</p>
      <table class="figures" aria-label="The Laplacian">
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
