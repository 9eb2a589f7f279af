// Domino boards worth trying, one click away.

import { type PlainId, say } from "../../engine/words.js";
import { open } from "../../state/actions.js";
import { setFields } from "../../state/fields.js";
import { parse } from "../../state/parse.js";
import { Menu, MenuItem } from "../../ui/Menu.js";
import { drawAtRandom } from "./drawing.js";

interface Shape {
  name: PlainId;
  text(): string;
  /** Whether it opens with a random tiling, coloured by direction. */
  isTiled?: boolean;
}

function drawn(rows: number, cols: number, mark: (row: number, col: number) => string): string {
  const line = (row: number) => Array.from({ length: cols }, (_, col) => mark(row, col)).join("");
  return Array.from({ length: rows }, (_, row) => line(row)).join("/");
}

const withHole = (rows: number, cols: number, holeRow: number, holeCol: number) =>
  drawn(rows, cols, (row, col) => (row === holeRow && col === holeCol ? "O" : "."));

function aztec(order: number): string {
  const outwards = (line: number) => Math.abs(line + 0.5 - order);
  return drawn(2 * order, 2 * order, (row, col) => (outwards(row) + outwards(col) <= order ? "." : "X"));
}

const SHAPES: Shape[] = [
  { name: "dominoes-shape-chessboard", text: () => drawn(8, 8, () => ".") },
  {
    name: "dominoes-shape-mutilated",
    text: () => drawn(8, 8, (row, col) => (row === col && row % 7 === 0 ? "X" : ".")),
  },
  { name: "dominoes-shape-strip", text: () => withHole(3, 7, 1, 3) },
  { name: "dominoes-shape-square", text: () => withHole(9, 9, 4, 4) },
  { name: "dominoes-shape-aztec", text: () => aztec(4) },
  { name: "dominoes-shape-arctic", text: () => aztec(40), isTiled: true },
];

function choose({ text, isTiled }: Shape): void {
  open(parse(text(), "dominoes"));
  setFields({ show: undefined });
  if (isTiled) drawAtRandom();
}

export function ShapeMenu() {
  return (
    <Menu button={say("dominoes-shapes")} label={say("dominoes-shapes-title")}>
      {() => (
        <div class="menu-items">
          {SHAPES.map((shape) => (
            <MenuItem key={shape.name} onClick={() => choose(shape)}>
              {say(shape.name)}
            </MenuItem>
          ))}
        </div>
      )}
    </Menu>
  );
}
