// The number of shortest thorough tests, and the three factors that make it up.
import "./tests.css";
import { signal } from "@preact/signals";
import { type Amount, type Setup, type TestCount, type TestStudy, withCore } from "../../engine/instance.js";
import { numeral, say } from "../../engine/words.js";
import { puzzle, setup } from "../../state/document.js";
import { ask, follow } from "../../state/query.js";
import { AnswerView, Brief, Result } from "../../ui/AnswerView.js";
import { Digits } from "../../ui/Digits.js";
import { magnitude, roughTime } from "../../ui/words.js";
import { SHORT_DIGITS } from "../explore/extent.js";
import { PATIENCE, studyTests } from "./study.js";

/** The puzzle for which the user has agreed to a slow count. */
const approved = signal<Setup | undefined>(undefined);
/** The position for which the user has asked for every digit. */
const spelledOut = signal<Setup | undefined>(undefined);

// A slide changes only the number of first moves, so the slow factors are asked of the puzzle.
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
  return <Brief query={study}>{({ count }) => (count ? show(fromHere(count)) : say("answer-not-counted"))}</Brief>;
}

export function Count() {
  const approve = () => {
    approved.value = puzzle.value;
  };
  return (
    <AnswerView query={study}>
      {({ count, seconds, exactSeconds }) =>
        count ? (
          <Product count={count} exactSeconds={exactSeconds} />
        ) : (
          <div class="row spread">
            <p class="note">{say("tests-count-wait", { wait: roughTime(seconds) })}</p>
            <button type="button" onClick={approve}>
              {say("tests-count")}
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
  if (value !== undefined) return numeral(value);
  if (amount.log10 === undefined) return say("tests-remainder-brief", { remainder: amount.residue });
  return say("panel-about", { magnitude: magnitude(amount.log10) });
}

function headlineOf(tests: Amount): string {
  if (tests.log10 === undefined) return numeral(tests.residue);
  const count = shortValue(tests);
  return count === undefined
    ? say("tests-total-rough", { magnitude: magnitude(tests.log10) })
    : say("tests-total", { count });
}

function Product({ count, exactSeconds }: { count: TestCount; exactSeconds?: number }) {
  const { tests, trees, firstMoves, exitOrders } = fromHere(count);
  const prime = withCore((core) => core.modulus());
  const value = shortValue(tests);
  return (
    <>
      <p class="headline">{headlineOf(tests)}</p>
      {tests.log10 === undefined && <p class="note">{say("tests-remainder-only", { prime })}</p>}
      {tests.log10 !== undefined && (value ?? prime) >= prime && (
        <p class="note">
          {say("tests-digits-and-remainder", {
            digits: tests.digits?.length ?? Math.floor(tests.log10) + 1,
            remainder: tests.residue,
            prime,
          })}{" "}
          {value === undefined && exactSeconds !== undefined && <DigitsButton seconds={exactSeconds} />}
        </p>
      )}
      <AnswerView query={exact}>
        {({ tests }) => <Digits digits={tests.digits ?? ""} name={say("lesson-tests-title")} />}
      </AnswerView>
      <dl class="test-factors">
        <dt>= {spell(trees)}</dt>
        <dd>{say("tests-factor-trees")}</dd>
        <dt>× {spell(firstMoves)}</dt>
        <dd>{say("tests-factor-first")}</dd>
        <dt>× {spell(exitOrders)}</dt>
        <dd>{say("tests-factor-orders")}</dd>
      </dl>
    </>
  );
}

function DigitsButton({ seconds }: { seconds: number }) {
  const isOpen = spelledOut.value === setup.value;
  const offer =
    seconds > PATIENCE ? say("tests-find-digits-wait", { wait: roughTime(seconds) }) : say("tests-find-digits");
  const toggle = () => {
    spelledOut.value = isOpen ? undefined : setup.value;
  };
  return (
    <button type="button" class="link" aria-expanded={isOpen} onClick={toggle}>
      {isOpen ? say("panel-hide-digits") : offer}
    </button>
  );
}
