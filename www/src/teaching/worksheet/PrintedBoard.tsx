// A board as a table, which prints sharply, takes little ink, and leaves room to write in.
import { describeCell } from "../../board/describe.js";
import { lettersOf } from "../../board/marks.js";
import { CellKind, type Layout, type Setup, withCore } from "../../engine/instance.js";
import { kindAt, labelAt } from "../../engine/layout.js";
import { say } from "../../engine/words.js";

const LOOKS: Partial<Record<CellKind, string>> = {
  [CellKind.Wall]: "wall",
  [CellKind.Glued]: "glued",
  [CellKind.Empty]: "empty",
  [CellKind.Free]: "free",
};

const MOST_CELLS = 400;

const range = (length: number, first = 0) => Array.from({ length }, (_, index) => first + index);

interface Props {
  board: Layout;
  name: string;
  /** The puzzle whose start this is. A goal has none: with free cells it is no position. */
  setup?: Setup;
  /** Each cell's room, or a negative number for none. */
  rooms?: number[];
}

export function PrintedBoard({ board, name, setup, rooms = [] }: Props) {
  if (board.cells.length > MOST_CELLS) return <p>{say("sheet-board-too-large")}</p>;
  const longest = Math.max(2, ...range(board.cells.length).map((cell) => labelAt(board, cell).length));

  function printed(cell: number) {
    const piece = setup ? [...withCore((core) => core.piece(setup, cell))] : [];
    const joins = [piece.includes(cell + 1) && "joins-right", piece.includes(cell + board.cols) && "joins-down"];
    const room = rooms[cell] ?? -1;
    return (
      <td
        key={cell}
        class={[LOOKS[kindAt(board, cell)], piece.length > 1 && "piece", ...joins].filter(Boolean).join(" ")}
      >
        {labelAt(board, cell) || <span class="visually-hidden">{describeCell(board, cell)}</span>}
        {room >= 0 && <sup>{lettersOf(room)}</sup>}
      </td>
    );
  }

  return (
    <table class="printed-board" aria-label={name} style={{ "--columns": board.cols, "--letters": longest }}>
      <tbody>
        {range(board.rows).map((row) => (
          <tr key={row}>{range(board.cols, row * board.cols).map(printed)}</tr>
        ))}
      </tbody>
    </table>
  );
}
