// How many positions slides can reach: as a number, as a formula, and as a share.
import { Fragment } from "preact";
import { lettersOf } from "../../../board/marks.js";
import type { Factor, Totals } from "../../../engine/instance.js";
import { AllDigits } from "../../../panels/explore/AllDigits.js";
import { SHORT_DIGITS, spell } from "../../../panels/explore/extent.js";
import { mode, puzzle } from "../../../state/document.js";
import { ask } from "../../../state/question.js";
import { AnswerView, Brief, Result } from "../../../ui/AnswerView.js";
import { counted, grouped, magnitude } from "../../../ui/words.js";
import { RoomChip } from "../RoomChip.js";
import "./total.css";

const totals = ask("quick", "total", () => (mode.value === "tiles" ? [puzzle.value] : undefined));

export function Total() {
  return (
    <Brief question={totals}>
      {({ positions }) => (
        <Result name="reachable" value={positions.digits} class="">
          {spell(positions)}
        </Result>
      )}
    </Brief>
  );
}

export function TotalWorking() {
  return (
    <AnswerView question={totals}>
      {(found) => {
        const { digits, digitCount } = found.positions;
        return (
          <>
            <p>{describeShare(found)}</p>
            {digits && digitCount > SHORT_DIGITS && <p class="note">Exactly {grouped(digits)}</p>}
            {!digits && <p class="note">A number of {counted(digitCount, "digit")}.</p>}
            {!digits && <AllDigits call="totalDigits" name="Reachable positions" />}
            {found.factors.length > 0 && <Formula totals={found} />}
            <Groups factors={found.factors} />
          </>
        );
      }}
    </AnswerView>
  );
}

function describeShare({ oneIn: { digits, digitCount, log10 }, factors }: Totals): string {
  if (factors.length === 0) return "Nothing can move, so this is the only position.";
  if (digits === "1") return "Slides can reach every arrangement.";
  if (digits === "2") return "Slides can reach exactly half of all arrangements.";
  if (digitCount > SHORT_DIGITS) return `Slides can reach about one in ${magnitude(log10)} of all arrangements.`;
  if (digits) return `Slides can reach one in ${grouped(digits)} of all arrangements.`;
  const rounded = (10 ** log10).toLocaleString("en-US", { maximumSignificantDigits: 3 });
  return `Slides can reach about one in ${rounded} of all arrangements.`;
}

function Formula({ totals: { factors, moreFactors } }: { totals: Totals }) {
  const uses = (sign: string) => factors.some(({ text }) => text.includes(sign));
  return (
    <details class="formula">
      <summary>
        <span class="formula-text">
          {factors.map((factor, index) => (
            <Fragment key={index}>
              {index === 0 ? "= " : " × "}
              <Term factor={factor} />
            </Fragment>
          ))}
          {moreFactors > 0 && " × …"}
        </span>
        <span class="formula-hint">Explain</span>
      </summary>
      <ul class="stack note">
        {factors.map((factor, index) => (
          <li key={index}>
            <Term factor={factor} /> {factor.meaning}
            {factor.room !== undefined && ` (room ${lettersOf(factor.room)})`}
          </li>
        ))}
        {moreFactors > 0 && <li>and {counted(moreFactors, "more factor")}</li>}
        <li>
          Each choice is free of the others, so they multiply.
          {uses("!") && " n! is short for 1 × 2 × … × n."}
          {uses("C(") && " C(n, k) counts the ways to pick k of n cells."}
        </li>
      </ul>
    </details>
  );
}

const GROUPS: Record<string, string> = { A: "even orders", S: "orders", C: "turns of a ring" };

/** The group that each of the total's factors counts. */
function Groups({ factors }: { factors: Factor[] }) {
  const named = factors.flatMap(({ group, ...factor }) => (group ? [{ ...factor, group }] : []));
  if (named.length === 0) return null;
  return (
    <p class="note">
      With the empty cells back in place, slides make a group of permutations:{" "}
      {named.map(({ group, room, text }, index) => (
        <Fragment key={index}>
          {index > 0 && "; "}
          <strong>
            {group[0]}
            <sub>{group.slice(1)}</sub>
          </strong>
          {named.length > 1 && room !== undefined && ` in room ${lettersOf(room)}`}
          {room === undefined
            ? ` in each of several rooms, which gives ${text}`
            : `, the ${text} ${GROUPS[group.charAt(0)]}`}
        </Fragment>
      ))}
      .
    </p>
  );
}

const Term = ({ factor: { room, text } }: { factor: Factor }) =>
  room === undefined ? <span class="formula-term">{text}</span> : <RoomChip room={room}>{text}</RoomChip>;
