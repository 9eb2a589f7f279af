// How a solution measures up to the shortest, and where it lost moves.
import type { Loss, Measure, Review } from "../../engine/instance.js";
import { METRICS } from "../../state/metric.js";
import { counted, grouped } from "../../ui/words.js";
import type { Stretch } from "./playback.js";

const MOST_LISTED = 12;

/** More would not show on the player's slider. */
const MOST_MARKED = 200;

const movesOf = ({ first, last }: Loss) =>
  first === last ? `move ${grouped(first)}` : `moves ${grouped(first)}–${grouped(last)}`;

export const stretchesOf = ({ losses }: Review): Stretch[] =>
  losses
    .slice(0, MOST_MARKED)
    .map((loss) => ({ steps: loss.steps, label: `${grouped(loss.lost)} lost at ${movesOf(loss)}` }));

function shortestOf({ shortest, lowerBound }: Measure): string {
  if (shortest !== undefined) return grouped(shortest);
  return lowerBound === undefined ? "not known" : `at least ${grouped(lowerBound)}`;
}

export function ReviewView({ review, onShow }: { review: Review; onShow(steps: number): void }) {
  const { measures, metric, losses, hasEveryLoss } = review;
  const lost = losses.reduce((sum, loss) => sum + loss.lost, 0);
  const isShortest = measures.some((each) => each.metric === metric && each.shortest === each.length);
  return (
    <div class="review stack">
      <table>
        <thead>
          <tr>
            <th>Counted in</th>
            <th>These moves</th>
            <th>The shortest</th>
          </tr>
        </thead>
        <tbody>
          {measures.map((measure) => (
            <tr key={measure.metric} title={METRICS[measure.metric].rule}>
              <th scope="row">{METRICS[measure.metric].name}</th>
              <td>{grouped(measure.length)}</td>
              <td>{shortestOf(measure)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>
        {isShortest
          ? "No move was lost."
          : hasEveryLoss
            ? `${counted(lost, "move was", "moves were")} lost, by moves that did not bring the goal nearer:`
            : `There was no time to find every lost move. ${lost ? "These go round in a loop:" : "No loop was found."}`}
      </p>
      <div class="row">
        {losses.slice(0, MOST_LISTED).map((loss) => (
          <button key={loss.first} type="button" onClick={() => onShow(loss.steps[0])}>
            {movesOf(loss)} <span class="bad">+{grouped(loss.lost)}</span>
          </button>
        ))}
        {losses.length > MOST_LISTED && <span class="note">and {grouped(losses.length - MOST_LISTED)} more</span>}
      </div>
    </div>
  );
}
