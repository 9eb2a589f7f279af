// The answers for a domino board: its tilings in all, and how it stands with the dominoes laid so far.
import { useEffect, useMemo } from "preact/hooks";
import { useMarks } from "../../board/layers.js";
import type { Marks } from "../../board/marks.js";
import { isRoaming, reveal } from "../../board/viewport.js";
import type { Obstacle, TilingSummary } from "../../engine/instance.js";
import { trail } from "../../state/document.js";
import { announce } from "../../state/notices.js";
import { AnswerView, Result } from "../../ui/AnswerView.js";
import { Card } from "../../ui/Card.js";
import { Counts, ways } from "./Counts.js";
import { OverlayLegend } from "./DominoOverlays.js";
import { endings, hasDominoes, hasFreeCells, hasHoles, standing, tilings } from "./questions.js";
import "./dominoes.css";

const obstacleOf = (summary: TilingSummary | undefined) =>
  summary?.kind === "impossible" ? summary.obstacle : undefined;

export function TilingsCard() {
  const answer = standing.value.summary.answer.value;
  const obstacle = obstacleOf(standing.value.summary.result.value);
  // The checkerboard is true of any board, so it may stay during a count rather than flash.
  const outdated = answer.status === "working" ? obstacleOf(answer.outdated) : undefined;
  const marked = outdated?.kind === "imbalance" ? outdated : obstacle;
  useMarks(
    "spotlight",
    useMemo(() => marked && marksOf(marked), [marked]),
  );
  useEffect(() => obstacle && announce(`${refusalWords()}. ${obstacle.text}`), [obstacle]);
  return (
    <>
      {hasDominoes.value && (
        <Card title="Your dominoes">
          <AnswerView question={endings.summary}>{(found) => <Endings summary={found} />}</AnswerView>
          {!obstacle && <OverlayLegend />}
        </Card>
      )}
      <Card title="Domino tilings">
        <AnswerView question={tilings.summary}>{(found) => <Tilings summary={found} />}</AnswerView>
      </Card>
    </>
  );
}

/** The same in one line, to stay in view on a phone. */
export function TilingsLine() {
  const { answer } = standing.value.summary;
  if (answer.value.status !== "done") {
    return <span class="note">{answer.value.status === "working" ? "Counting tilings…" : "Tilings not counted"}</span>;
  }
  const summary = answer.value.value;
  if (summary.kind === "impossible") return <strong class="bad">✕ {refusalWords()}</strong>;
  const isCovered = hasDominoes.value && !hasFreeCells.value;
  const note = hasDominoes.value ? "to finish" : "to cover it";
  return (
    <>
      <strong class={isCovered ? "good" : undefined}>{isCovered ? "✓ Covered" : ways(summary)}</strong>
      <span class="note"> {isCovered ? mobilityWords(summary.residues.movable) : note}</span>
    </>
  );
}

const refusalWords = () => (hasDominoes.peek() ? "No way to finish" : "No tiling");

function mobilityWords(movable: bigint): string {
  if (!hasHoles.value) return "With no hole, nothing can slide.";
  return movable ? "Movable: a domino can slide." : "Frozen: no domino can slide.";
}

function Endings({ summary }: { summary: TilingSummary }) {
  if (summary.kind === "impossible") return <Impossible obstacle={summary.obstacle} />;
  if (hasFreeCells.value) {
    return <Counts lead="You can still finish in" summary={summary} tally={endings} isResult />;
  }
  return (
    <>
      <p class="headline good">✓ Covered</p>
      <Result name="movable" value={String(summary.residues.movable)} class="">
        {mobilityWords(summary.residues.movable)}
      </Result>
    </>
  );
}

function Tilings({ summary }: { summary: TilingSummary }) {
  if (summary.kind !== "impossible") {
    return (
      <>
        <Counts
          lead="Dominoes can cover this board in"
          summary={summary}
          tally={tilings}
          isResult={!hasDominoes.value}
        />
        {trail.value && <p class="note">That is with each hole where it was before your slides.</p>}
      </>
    );
  }
  if (!hasDominoes.value) return <Impossible obstacle={summary.obstacle} />;
  return <p>This board has no tiling, wherever the dominoes go.</p>;
}

function marksOf({ kind, cells, partners }: Obstacle): Marks {
  if (kind === "imbalance") return { checkerboard: true };
  return {
    outlines: [{ cells, tone: "bad" }],
    dots: [{ cells: partners, tone: "bad" }],
  };
}

const LEGENDS: Record<Obstacle["kind"], string> = {
  imbalance: "The colours are shown on the board.",
  stranded: "It is outlined on the board.",
  crowded: "On the board those cells are outlined, and each of their neighbours has a red dot.",
};

function Impossible({ obstacle: { kind, text, cells } }: { obstacle: Obstacle }) {
  return (
    <>
      <Result name="movable" value="0" class="headline bad">
        ✕ {refusalWords()}
      </Result>
      <p>{text}</p>
      <p class="note">{LEGENDS[kind]}</p>
      {kind !== "imbalance" && isRoaming.value && (
        <button type="button" class="link" onClick={() => reveal(cells[0] ?? 0, true)}>
          Take me there
        </button>
      )}
    </>
  );
}
