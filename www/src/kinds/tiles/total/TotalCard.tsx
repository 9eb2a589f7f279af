// How many positions slides can reach: as a number, as a formula, and as a share.
import { signal } from "@preact/signals";
import { Fragment } from "preact";
import type { Factor, Magnitude, Setup, Totals } from "../../../engine/instance.js";
import { origin } from "../../../state/document.js";
import { ask } from "../../../state/question.js";
import { AnswerView, Result } from "../../../ui/AnswerView.js";
import { Card } from "../../../ui/Card.js";
import { Digits } from "../../../ui/Digits.js";
import { counted, grouped, magnitude } from "../../../ui/words.js";
import { RoomChip, roomName } from "../verdict/RoomChip.js";
import { totals } from "./question.js";
import "./total.css";

/** Digits that fit on one line of a phone, in a headline. */
const HEADLINE_DIGITS = 15;

/** The board whose every digit was asked for. */
const spelledOut = signal<Setup | undefined>(undefined);
const allDigits = ask("count", "totalDigits", () => (spelledOut.value === origin.value ? [origin.value] : undefined));

export function TotalCard() {
  return (
    <Card title="Reachable positions">
      <AnswerView question={totals}>
        {(found) => (
          <>
            <p class="note">{describeShare(found)}</p>
            <Count count={found.positions} />
            {found.factors.length > 0 && <Formula totals={found} />}
          </>
        )}
      </AnswerView>
    </Card>
  );
}

function describeShare({ oneIn: { digits, digitCount, log10 }, factors }: Totals): string {
  if (factors.length === 0) return "Nothing can move, so this is the only position.";
  if (digits === "1") return "Slides can reach every arrangement.";
  if (digits === "2") return "Slides can reach exactly half of all arrangements.";
  if (digitCount > HEADLINE_DIGITS) return `Slides can reach about one in ${magnitude(log10)} of all arrangements.`;
  if (digits) return `Slides can reach one in ${grouped(digits)} of all arrangements.`;
  const rounded = (10 ** log10).toLocaleString("en-US", { maximumSignificantDigits: 3 });
  return `Slides can reach about one in ${rounded} of all arrangements.`;
}

function Count({ count: { digits, digitCount, log10 } }: { count: Magnitude }) {
  const isShort = digits && digitCount <= HEADLINE_DIGITS;
  return (
    <>
      <Result name="reachable" value={digits}>
        {isShort ? grouped(digits) : `about ${magnitude(log10)}`}
      </Result>
      {digits && !isShort && <p class="note exact-total">Exactly {grouped(digits)}</p>}
      {!digits && <LongCount length={digitCount} />}
    </>
  );
}

function LongCount({ length }: { length: number }) {
  const isOpen = spelledOut.value === origin.value;
  const toggle = () => {
    spelledOut.value = isOpen ? undefined : origin.value;
  };
  return (
    <>
      <p class="note">
        A number of {counted(length, "digit")}.{" "}
        <button type="button" class="link" aria-expanded={isOpen} onClick={toggle}>
          {isOpen ? "Hide the digits" : "Show all digits"}
        </button>
      </p>
      <AnswerView question={allDigits}>{(digits) => <Digits digits={digits} name="Reachable positions" />}</AnswerView>
    </>
  );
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
            {factor.room !== undefined && ` (room ${roomName(factor.room)})`}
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

const Term = ({ factor: { room, text } }: { factor: Factor }) =>
  room === undefined ? <span class="formula-term">{text}</span> : <RoomChip room={room}>{text}</RoomChip>;
