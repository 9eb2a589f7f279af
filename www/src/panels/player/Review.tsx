// How a solution measures up to the shortest, and where it lost moves.
import type { Loss, Measure, Review } from "../../engine/instance.js";
import { numeral, say } from "../../engine/words.js";
import { METRICS } from "../../state/metric.js";
import type { Stretch } from "./playback.js";

const MOST_LISTED = 12;

/** More would not show on the player's slider. */
const MOST_MARKED = 200;

const movesOf = ({ first, last }: Loss) =>
  first === last ? say("review-move", { move: first }) : say("review-moves", { first, last });

const labelOf = ({ lost, first, last }: Loss) =>
  first === last
    ? say("review-lost-at-move", { lost, move: first })
    : say("review-lost-at-moves", { lost, first, last });

export const stretchesOf = ({ losses }: Review): Stretch[] =>
  losses.slice(0, MOST_MARKED).map((loss) => ({ steps: loss.steps, label: labelOf(loss) }));

function shortestOf({ shortest, lowerBound }: Measure): string {
  if (shortest !== undefined) return numeral(shortest);
  return lowerBound === undefined ? say("review-unknown") : say("review-at-least", { count: lowerBound });
}

function describeLosses({ measures, metric, losses, hasEveryLoss }: Review): string {
  if (measures.some((each) => each.metric === metric && each.shortest === each.length)) return say("review-none-lost");
  const count = losses.reduce((sum, loss) => sum + loss.lost, 0);
  if (hasEveryLoss) return say("review-lost", { count });
  return say(count ? "review-loops" : "review-no-loops");
}

export function ReviewView({ review, onShow }: { review: Review; onShow(steps: number): void }) {
  const { measures, losses } = review;
  return (
    <div class="review stack">
      <table>
        <thead>
          <tr>
            <th>{say("review-metric")}</th>
            <th>{say("review-these")}</th>
            <th>{say("review-shortest")}</th>
          </tr>
        </thead>
        <tbody>
          {measures.map((measure) => (
            <tr key={measure.metric} title={say(METRICS[measure.metric].rule)}>
              <th scope="row">{say(METRICS[measure.metric].name)}</th>
              <td>{numeral(measure.length)}</td>
              <td>{shortestOf(measure)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      <p>{describeLosses(review)}</p>
      <div class="row">
        {losses.slice(0, MOST_LISTED).map((loss) => (
          <button key={loss.first} type="button" onClick={() => onShow(loss.steps[0])}>
            {movesOf(loss)} <span class="bad">+{numeral(loss.lost)}</span>
          </button>
        ))}
        {losses.length > MOST_LISTED && (
          <span class="note">{say("review-more", { count: losses.length - MOST_LISTED })}</span>
        )}
      </div>
    </div>
  );
}
