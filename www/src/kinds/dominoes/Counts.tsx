// A number of tilings, split into movable and frozen: in full where it is short, and otherwise by its size.
import { useState } from "preact/hooks";
import { type TilingCounts, type TilingSummary, withCore } from "../../engine/instance.js";
import { AnswerView, Result } from "../../ui/AnswerView.js";
import { Digits } from "../../ui/Digits.js";
import { Segmented } from "../../ui/Segmented.js";
import { grouped, magnitude, roughTime } from "../../ui/words.js";
import { hasHoles, type Tally } from "./questions.js";

type Counted = Exclude<TilingSummary, { kind: "impossible" }>;
type Sort = "tilings" | "movable" | "frozen";

const SORTS: [Sort, string][] = [
  ["tilings", "All"],
  ["movable", "Movable"],
  ["frozen", "Frozen"],
];

const METHODS: Record<TilingCounts["method"], string> = {
  matching: "Every domino is forced.",
  sweep: "Counted by sweeping along the board, cell by cell.",
  determinant: "Counted with Kasteleyn's determinant.",
};

/** From here on a number does not fit on a line. */
const LONG = 10n ** 18n;

/** By its leading hexadecimal digits, which unlike decimal ones are had in linear time. */
function log10Of(count: bigint): number {
  const digits = count.toString(16);
  const leading = digits.slice(0, 12);
  return Math.log10(Number.parseInt(leading, 16)) + (digits.length - leading.length) * Math.log10(16);
}

const briefly = (count: bigint): string => (count < LONG ? grouped(count) : `about ${magnitude(log10Of(count))}`);

/** `41 ways`, `about 2.89 × 10¹⁹⁷ ways`. */
export function ways(summary: Counted, counts = summary.kind === "exact" ? summary.counts : undefined): string {
  if (counts) return counts.tilings === 1n ? "1 way" : `${briefly(counts.tilings)} ways`;
  const log10 = summary.kind === "rough" ? summary.log10 : undefined;
  return log10 === undefined ? "very many ways" : `about ${magnitude(log10)} ways`;
}

interface Props {
  /** The start of the sentence that the number ends. */
  lead: string;
  summary: Counted;
  tally: Tally;
  /** Whether this counts the board as it stands, and so is what programs read. */
  isResult: boolean;
}

export function Counts({ lead, summary, tally, isResult }: Props) {
  const { residues } = summary;
  const counts = summary.kind === "exact" ? summary.counts : tally.exact.result.value;
  const isWrapped = counts?.tilings !== residues.tilings;
  const movable = (text: string, className = "") =>
    isResult ? (
      <Result name="movable" value={String(residues.movable)} class={className}>
        {text}
      </Result>
    ) : (
      <p class={className}>{text}</p>
    );
  return (
    <>
      <p>{lead}</p>
      <p class="headline">{ways(summary, counts)}</p>
      {!hasHoles.value && movable("With no hole, nothing can slide in any of them.", "note")}
      {hasHoles.value && counts && (
        <dl class="tally">
          <dt>
            Movable <span class="note">a domino can slide</span>
          </dt>
          <dd>{isWrapped ? briefly(counts.movable) : movable(briefly(counts.movable))}</dd>
          <dt>
            Frozen <span class="note">none can</span>
          </dt>
          <dd>{briefly(counts.frozen)}</dd>
        </dl>
      )}
      {isWrapped && (
        <>
          <h3 class="tally-title">Remainder when divided by {grouped(withCore((core) => core.modulus()))}</h3>
          <dl class="tally">
            {SORTS.slice(0, hasHoles.value ? undefined : 1).map(([sort, name]) => [
              <dt key={name}>{name}</dt>,
              <dd key={sort}>{sort === "movable" ? movable(grouped(residues[sort])) : grouped(residues[sort])}</dd>,
            ])}
          </dl>
        </>
      )}
      {counts && counts.tilings >= LONG && <EveryDigit counts={counts} isOpen={summary.kind === "rough"} />}
      {summary.kind === "rough" && !counts && <ExactOffer tally={tally} seconds={summary.exactSeconds} />}
      {isWrapped && <p class="note">{METHODS[residues.method]}</p>}
    </>
  );
}

function ExactOffer({ tally, seconds }: { tally: Tally; seconds: number }) {
  if (tally.exact.answer.value.status !== "unasked")
    return <AnswerView question={tally.exact}>{() => null}</AnswerView>;
  return (
    <button type="button" class="link" onClick={tally.requestExact}>
      Work out every digit ({roughTime(seconds)})
    </button>
  );
}

function EveryDigit({ counts, isOpen: startsOpen }: { counts: TilingCounts; isOpen: boolean }) {
  const [isOpen, setIsOpen] = useState(startsOpen);
  const [chosen, choose] = useState<Sort>("tilings");
  const sort = hasHoles.value ? chosen : "tilings";
  return (
    <details open={isOpen} onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>Every digit</summary>
      {isOpen && (
        <div class="stack">
          {hasHoles.value && (
            <Segmented<Sort> label="Tilings to write out" choices={SORTS} chosen={sort} onChoose={choose} />
          )}
          <Digits digits={String(counts[sort])} name={sort === "tilings" ? "All tilings" : `${sort} tilings`} />
        </div>
      )}
    </details>
  );
}
