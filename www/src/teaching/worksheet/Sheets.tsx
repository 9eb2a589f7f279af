// The two sheets. Boards are tables, which print sharply, take little ink, and leave room to write in.
import { describeCell } from "../../board/describe.js";
import { CellKind, type Exercise, type Layout, type Setup, withCore } from "../../engine/instance.js";
import { kindAt, labelAt } from "../../engine/layout.js";

interface Props {
  exercises: Exercise[];
  template: Setup;
  seed: number;
}

const LOOKS: Partial<Record<CellKind, string>> = { [CellKind.Wall]: "wall", [CellKind.Glued]: "glued" };

function PrintedBoard({ board, name }: { board: Layout; name: string }) {
  const range = (length: number, first = 0) => Array.from({ length }, (_, index) => first + index);
  return (
    <table class="printed-board" aria-label={name} style={{ "--columns": board.cols }}>
      <tbody>
        {range(board.rows).map((row) => (
          <tr key={row}>
            {range(board.cols, row * board.cols).map((cell) => (
              <td key={cell} class={LOOKS[kindAt(board, cell)]}>
                {labelAt(board, cell) || <span class="visually-hidden">{describeCell(board, cell)}</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Goal({ template }: { template: Setup }) {
  return (
    <figure>
      <PrintedBoard board={withCore((core) => core.goalOf(template))} name="Goal" />
      <figcaption>Goal</figcaption>
    </figure>
  );
}

export function BoardsSheet({ exercises, template, seed }: Props) {
  const { cells, cols } = template.board;
  const has = (kind: CellKind) => cells.some((_, cell) => kindAt(template.board, cell) === kind);
  return (
    <section class="sheet" aria-label="Worksheet" style={{ "--columns": cols }}>
      <div class="sheet-head">
        <div class="stack">
          <h3>Can it be solved?</h3>
          <p>
            A tile may slide into an empty cell next to it. {has(CellKind.Wall) && "Striped cells are walls. "}
            {has(CellKind.Glued) && "Underlined tiles are glued down. "}
            For each board, decide whether slides can reach the goal, and give your reason.
          </p>
          <p class="blank">Name</p>
          <p class="set">Set {seed}</p>
        </div>
        <Goal template={template} />
      </div>
      <ol class="exercises">
        {exercises.map(({ board }, index) => (
          <li key={index}>
            <strong>{index + 1}.</strong>
            <PrintedBoard board={board} name={`Board ${index + 1}`} />
            <p class="boxes">
              <span>solvable</span> <span>impossible</span>
            </p>
            <p class="blank">Why?</p>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The textbook's sum, where that decides the board. */
function workingOf(setup: Setup) {
  const { counts, working } = withCore((core) => core.inversions(setup));
  const terms = counts.filter((_, cell) => labelAt(setup.board, cell) !== "");
  return working.caveat ? undefined : { ...working, terms: terms.join(" + ") };
}

export function KeySheet({ exercises, template, seed }: Props) {
  const rule = workingOf(template)?.rule;
  const solvable = exercises.filter(({ reason }) => reason.kind === "solvable").length;
  return (
    <section class="sheet" aria-label="Key" style={{ "--columns": template.board.cols }}>
      <div class="sheet-head">
        <div class="stack">
          <h3>Key to set {seed}</h3>
          <p>
            Solvable: {solvable} of {exercises.length}.{" "}
            {rule && `An inversion is a pair of tiles that the goal has the other way round, row by row. ${rule}`}
          </p>
        </div>
        <Goal template={template} />
      </div>
      <ol class="key">
        {exercises.map(({ board, reason }, index) => {
          const working = workingOf({ ...template, board });
          return (
            <li key={index}>
              <PrintedBoard board={board} name={`Board ${index + 1}`} />
              <div>
                <strong>
                  {index + 1}. {reason.kind === "solvable" ? "Solvable" : "Impossible"}.
                </strong>{" "}
                {reason.text}
                {working && (
                  <p class="set">
                    Tile by tile: {working.terms} = {working.sum}. {working.text}
                  </p>
                )}
              </div>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
