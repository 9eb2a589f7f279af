// What building offers beside the tools: the kind of puzzle, its size, and the side that is drawn on.
import { batch } from "@preact/signals";
import type { Mode } from "../engine/instance.js";
import { KINDS, kind } from "../kinds/index.js";
import { edit, lastOfKind, linkedBoard, open } from "../state/actions.js";
import { hasGoal, mismatch, mode, type Side, setup, trail } from "../state/document.js";
import { build, side } from "../state/editor.js";
import { Card } from "../ui/Card.js";
import { Reply } from "../ui/Reply.js";
import { LabelledChoice } from "../ui/Segmented.js";

const SIDES = [
  ["start", "Start"],
  ["goal", "Goal"],
] as const;

const MODES = Object.entries(KINDS).map(([each, { name }]) => [each as Mode, name] as const);

function switchTo(next: Mode): void {
  if (next !== mode.value) open(lastOfKind[next] ?? linkedBoard(KINDS[next].firstBoard));
}

export function BuildCard() {
  const { Building, goalMarks } = kind.value;
  const { rows, cols } = setup.value.board;
  return (
    <div class="build-card" data-board-keys>
      <Card title="Build a board">
        <Reply of={mismatch.value ?? false}>{mismatch.value && <p class="callout bad">{mismatch.value}</p>}</Reply>
        <LabelledChoice label="Pieces" choices={MODES} chosen={mode.value} onChoose={switchTo} />
        <SizeForm key={`${rows} ${cols}`} rows={rows} cols={cols} />
        {hasGoal.value && !goalMarks && (
          <LabelledChoice<Side> label="Draw on" choices={SIDES} chosen={side.value} onChoose={build} />
        )}
        <Building />
        {trail.value && side.value === "start" && (
          <p class="note">You have made moves. If you draw now, this position becomes the start.</p>
        )}
      </Card>
    </div>
  );
}

function SizeForm({ rows, cols }: { rows: number; cols: number }) {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const typed = new FormData(event.currentTarget as HTMLFormElement);
    const size: [number, number] = [Number(typed.get("Rows")), Number(typed.get("Columns"))];
    batch(() => {
      build("start");
      edit(event.submitter?.getAttribute("value") === "reset" ? { reset: size } : { resize: size });
    });
  }
  const field = (name: string, value: number) => (
    <input type="number" name={name} aria-label={name} title={name} required min={1} max={1e9} defaultValue={value} />
  );
  return (
    <form class="labelled-choice row size-form" onSubmit={submit}>
      <span class="note">Size</span>
      <div class="row">
        {field("Rows", rows)}×{field("Columns", cols)}
        <button type="submit" title="Keeps what you have drawn">
          Resize
        </button>
        <button type="submit" value="reset" aria-label="New board" title="A plain board of this size">
          New
        </button>
      </div>
    </form>
  );
}
