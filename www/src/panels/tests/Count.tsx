// The number of shortest thorough tests, and the three factors that make it up.
import "./tests.css";
import { signal } from "@preact/signals";
import { type Amount, type Setup, type TestCount, type TestStudy, withCore } from "../../engine/instance.js";
import { puzzle, setup } from "../../state/document.js";
import { ask, follow } from "../../state/question.js";
import { AnswerView, Brief, Result } from "../../ui/AnswerView.js";
import { Digits } from "../../ui/Digits.js";
import { counted, grouped, magnitude, roughTime } from "../../ui/words.js";
import { SHORT_DIGITS } from "../explore/extent.js";
import { PATIENCE, studyTests } from "./study.js";

/** The board whose dear count was asked for, and the position whose every digit was. */
const approved = signal<Setup | undefined>(undefined);
const spelledOut = signal<Setup | undefined>(undefined);

// A slide changes only the number of first moves, so the dear factors are asked of the puzzle.
const study = follow<[Setup, boolean], TestStudy>(() => [puzzle.value, approved.value === puzzle.value], studyTests);
const exact = ask("tests", "countTests", () => (spelledOut.value === setup.value ? [setup.value, true] : undefined));

/** The count from the position on screen. */
const fromHere = (count: TestCount): TestCount => withCore((core) => core.recountTests(count, setup.value));

export function Total() {
  const show = ({ tests }: TestCount) => (
    <Result name="tests" value={String(tests.residue)} class="">
      {spell(tests)}
    </Result>
  );
  return <Brief question={study}>{({ count }) => (count ? show(fromHere(count)) : "not counted")}</Brief>;
}

export function Count() {
  const approve = () => {
    approved.value = puzzle.value;
  };
  return (
    <AnswerView question={study}>
      {({ count, seconds, exactSeconds }) =>
        count ? (
          <Product count={count} exactSeconds={exactSeconds} />
        ) : (
          <div class="row spread">
            <p class="note">Counting them takes {roughTime(seconds)}.</p>
            <button type="button" onClick={approve}>
              Count them
            </button>
          </div>
        )
      }
    </AnswerView>
  );
}

/** Its value, if that is known and short enough to read. */
function shortValue({ residue, log10 = Infinity, digits }: Amount): bigint | undefined {
  if (digits) return digits.length <= SHORT_DIGITS ? BigInt(digits) : undefined;
  return log10 < 9 ? BigInt(residue) : undefined;
}

function spell(amount: Amount): string {
  const value = shortValue(amount);
  if (value !== undefined) return grouped(value);
  return amount.log10 === undefined ? `${grouped(amount.residue)} (remainder)` : `about ${magnitude(amount.log10)}`;
}

function Product({ count, exactSeconds }: { count: TestCount; exactSeconds?: number }) {
  const { tests, trees, firstMoves, exitOrders } = fromHere(count);
  const prime = withCore((core) => core.modulus());
  const value = shortValue(tests);
  const remainder = `when divided by ${grouped(prime)}`;
  return (
    <>
      <p class="headline">
        {tests.log10 === undefined ? grouped(tests.residue) : `${spell(tests)} ${value === 1n ? "test" : "tests"}`}
      </p>
      {tests.log10 === undefined && <p class="note">That is what the number of tests leaves {remainder}.</p>}
      {tests.log10 !== undefined && (value ?? prime) >= prime && (
        <p class="note">
          A number of {counted(tests.digits?.length ?? Math.floor(tests.log10) + 1, "digit")}. It leaves{" "}
          {grouped(tests.residue)} {remainder}.{" "}
          {value === undefined && exactSeconds !== undefined && <DigitsButton seconds={exactSeconds} />}
        </p>
      )}
      <AnswerView question={exact}>
        {({ tests }) => <Digits digits={tests.digits ?? ""} name="Thorough tests" />}
      </AnswerView>
      <dl class="test-factors">
        <dt>= {spell(trees)}</dt>
        <dd>Ways to pick each position’s last exit so that all lead back to the start: the spanning trees.</dd>
        <dt>× {spell(firstMoves)}</dt>
        <dd>Ways to pick the first move from here.</dd>
        <dt>× {spell(exitOrders)}</dt>
        <dd>Ways to put the other exits of every position in order.</dd>
      </dl>
    </>
  );
}

function DigitsButton({ seconds }: { seconds: number }) {
  const isOpen = spelledOut.value === setup.value;
  const toggle = () => {
    spelledOut.value = isOpen ? undefined : setup.value;
  };
  return (
    <button type="button" class="link" aria-expanded={isOpen} onClick={toggle}>
      {isOpen ? "Hide the digits" : `Find every digit${seconds > PATIENCE ? ` (${roughTime(seconds)})` : ""}`}
    </button>
  );
}
