// The number of shortest thorough tests, and the three factors that make it up.
import "./tests.css";
import { computed, signal } from "@preact/signals";
import { type Amount, type Setup, type TestCount, withCore } from "../../engine/instance.js";
import { origin, setup } from "../../state/document.js";
import { ask } from "../../state/question.js";
import { AnswerView, Result } from "../../ui/AnswerView.js";
import { Digits } from "../../ui/Digits.js";
import { counted, grouped, magnitude, roughTime } from "../../ui/words.js";
import { SHORT_DIGITS } from "../explore/extent.js";

const PRIME = 1_000_000_007n;

/** Estimated seconds up to which a count starts unasked. */
const PATIENCE = 2;

/** The board whose dear count was asked for, and the position whose every digit was. */
const approved = signal<Setup | undefined>(undefined);
const spelledOut = signal<Setup | undefined>(undefined);

// A slide changes only the number of first moves, so the dear factors are asked of the origin.
const study = ask("tests", "studyTests", () => [origin.value, approved.value === origin.value ? Infinity : PATIENCE]);
const firstMoves = computed(() => withCore((core) => core.firstMoves(setup.value)));
const exact = ask("tests", "countTests", () => (spelledOut.value === setup.value ? [setup.value, true] : undefined));

export function Count() {
  const approve = () => {
    approved.value = origin.value;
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

function multiply(factors: Amount[]): Amount {
  const product = (values: bigint[]) => values.reduce((all, value) => all * value);
  const [values, sizes] = [factors.map(shortValue), factors.map((factor) => factor.log10)];
  return {
    residue: Number(product(factors.map((factor) => BigInt(factor.residue))) % PRIME),
    log10: sizes.every((size) => size !== undefined) ? sizes.reduce((sum, size) => sum + size) : undefined,
    digits: values.every((value) => value !== undefined) ? String(product(values)) : undefined,
  };
}

function Product({ count: { trees, exitOrders }, exactSeconds }: { count: TestCount; exactSeconds?: number }) {
  const first: Amount = { residue: firstMoves.value, log10: Math.log10(firstMoves.value), digits: undefined };
  const tests = multiply([trees, first, exitOrders]);
  const value = shortValue(tests);
  const remainder = `when divided by ${grouped(PRIME)}`;
  return (
    <>
      <Result name="tests" value={String(tests.residue)}>
        {tests.log10 === undefined ? grouped(tests.residue) : `${spell(tests)} ${value === 1n ? "test" : "tests"}`}
      </Result>
      {tests.log10 === undefined && <p class="note">That is what the number of tests leaves {remainder}.</p>}
      {tests.log10 !== undefined && (value ?? PRIME) >= PRIME && (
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
        <dt>× {spell(first)}</dt>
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
