// Boards that each make one point.
import type { Mode } from "../../engine/instance.js";
import { BLOCKS, JAMS } from "./classics.js";

export interface Exhibit {
  /** Its name in a link. */
  id: string;
  title: string;
  point: string;
  board: string;
  goal?: string;
  /** The lesson that explains it. */
  lesson?: string;
  /** Whose puzzle it is. */
  credit?: string;
  /** What its link adds, to open the view that shows the point. */
  fields?: Record<string, string>;
  /** Its picture shows a random tiling rather than the bare floor. */
  isPicturedLaid?: boolean;
}

export const SHELVES: { title: string; mode: Mode; exhibits: Exhibit[] }[] = [
  {
    title: "Parity",
    mode: "tiles",
    exhibits: [
      {
        id: "14-15",
        title: "The 14–15 puzzle",
        point: "One swap from the goal, and no number of slides will get there.",
        board: "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 .",
        lesson: "challenge",
      },
      {
        id: "two-swaps",
        title: "Two wrongs make a right",
        point: "Swap a second pair, anywhere at all, and it can be solved.",
        board: "2 1 3 4/5 6 7 8/9 10 11 12/13 15 14 .",
        lesson: "three-cycles",
      },
      {
        id: "two-rings",
        title: "The smallest puzzle",
        point: "Its 24 arrangements fall into two rings of 12. The goal is on the other one.",
        board: "2 1/3 .",
        lesson: "two-by-two",
        fields: { map: "1" },
      },
      {
        id: "odd-inversions",
        title: "Odd, yet solvable",
        point: "3 inversions, but one slide from the goal. With an even width, the empty cell's row counts too.",
        board: "1 2 3 4/5 6 7 8/9 10 11 ./13 14 15 12",
        lesson: "checkerboard",
        fields: { show: "inversions" },
      },
      {
        id: "no-inversions",
        title: "In order, yet impossible",
        point: "No inversions at all, but the empty cell is an odd number of rows from home.",
        board: ". 1 2 3/4 5 6 7/8 9 10 11/12 13 14 15",
        lesson: "checkerboard",
        fields: { show: "checkerboard" },
      },
      {
        id: "snail",
        title: "The goal matters",
        point: "A solved 8-puzzle can never be wound into a snail.",
        board: "1 2 3/4 5 6/7 8 .",
        goal: "snail",
        lesson: "checkerboard",
      },
      {
        id: "hardest",
        title: "As hard as it gets",
        point: "It needs 31 moves, and no 8-puzzle that can be solved needs more.",
        board: "8 6 7/2 5 4/3 . 1",
        lesson: "three-cycles",
      },
      {
        id: "twins",
        title: "Rate your mind, pal",
        point: "It looks like 14–15, but twins can change places unseen, so it can be solved.",
        board: "R A T E/Y O U R/M I N D/P L A .",
        goal: "R A T E/Y O U R/M I N D/P A L .",
        lesson: "breaking-the-rule",
      },
    ],
  },
  {
    title: "Walls, glue and empty cells",
    mode: "tiles",
    exhibits: [
      {
        id: "two-empty",
        title: "A second empty cell",
        point: "Parity is gone: every arrangement can be reached.",
        board: "2 1 3/4 5 6/7 . .",
        lesson: "breaking-the-rule",
      },
      {
        id: "ring",
        title: "A ring",
        point: "Even, yet impossible. On a ring no tile can overtake another.",
        board: "2 3 1/4 # 5/6 7 .",
        lesson: "walls",
      },
      {
        id: "ring-twins",
        title: "Twins on a ring",
        point: "Twins break parity, but not a ring's order. With a tile between them, they can never meet.",
        board: "1 2 1/3 # 4/5 6 .",
        lesson: "walls",
      },
      {
        id: "islands",
        title: "Separate parts",
        point: "Each side has its own empty cell, so parity still holds on both.",
        board: "2 1 3 # 4 5 6/7 8 . # 9 10 .",
        goal: "1 2 3 # 4 5 6/7 8 . # 9 10 .",
        lesson: "walls",
      },
      {
        id: "two-rooms",
        title: "Two odd rooms",
        point: "Even as a whole, yet impossible. Each room has its own parity.",
        board: "2 1 3 # 5 4 6/7 8 9 10 11 12 13/14 15 16 # 17 18 .",
        lesson: "walls",
      },
      {
        id: "glued",
        title: "Glued in",
        point: "Two glued tiles make a dead end, and the tile in its corner can never get out.",
        board: "2 3 1 4/#5 #6 7 8/9 10 11 12/13 14 15 .",
        lesson: "walls",
      },
      {
        id: "siding",
        title: "A siding",
        point: "One cell to wait in is enough to turn the whole train round.",
        board: "3 2 1 . . ./# # # . # #",
        lesson: "walls",
      },
      {
        id: "lone-tile",
        title: "One tile, many tests",
        point: "Only 14 moves to try, and 120 ways to try each just once.",
        board: "1 . ./. . .",
        lesson: "thorough-tests",
        fields: { map: "1" },
      },
    ],
  },
  {
    title: "Dominoes",
    mode: "dominoes",
    exhibits: [
      {
        id: "chessboard",
        title: "The chessboard",
        point: "Dominoes can cover it in 12,988,816 ways.",
        board: "......../......../......../......../......../......../......../........",
        lesson: "chessboard",
      },
      {
        id: "mutilated",
        title: "The mutilated chessboard",
        point: "Cut off two corners of one colour, and not one of those ways is left.",
        board: "X......./......../......../......../......../......../......../.......X",
        lesson: "chessboard",
      },
      {
        id: "crowded",
        title: "Too few partners",
        point: "The colours balance, but three cells all need the same neighbour.",
        board: "X.XX.X/....../X.XX.X",
        lesson: "chessboard",
      },
      {
        id: "fibonacci",
        title: "A strip",
        point: "Strips of length 1, 2, 3, 4… have 1, 2, 3, 5… coverings: Fibonacci's numbers. This one has 34.",
        board: "......../........",
        lesson: "chessboard",
      },
      {
        id: "one-way",
        title: "A staircase",
        point: "The top cell has only one partner, and that forces every other domino: just one covering.",
        board: ".XXX/..XX/X..X/XX../XXX.",
        lesson: "chessboard",
      },
      {
        id: "pinwheel",
        title: "A frozen pinwheel",
        point: "There is a hole, but no domino points at it. Nothing can move.",
        board: "<>^/^Ov/v<>",
        lesson: "hole",
      },
      {
        id: "tree",
        title: "The hole's tree",
        point: "The hole jumps two cells at a time. It reaches 9 cells, each by just one route.",
        board: "O<>^^/^^^vv/vvv<>/<>^<>/<>v<>",
        lesson: "hole",
        fields: { map: "1" },
      },
      {
        id: "aztec",
        title: "An Aztec diamond",
        point:
          "Draw a random tiling: its four corners line up like brickwork, and only a circle in the middle is mixed.",
        board: aztecDiamond(24),
        lesson: "chessboard",
        isPicturedLaid: true,
      },
    ],
  },
  { title: "Blocks", mode: "blocks", exhibits: BLOCKS },
  { title: "Traffic jams", mode: "blocks", exhibits: JAMS },
];

export const EXHIBITS = SHELVES.flatMap(({ mode, exhibits }) => exhibits.map((exhibit) => ({ ...exhibit, mode })));

function aztecDiamond(order: number): string {
  const upper = Array.from({ length: order }, (_, row) => {
    const margin = "X".repeat(order - 1 - row);
    return margin + "..".repeat(row + 1) + margin;
  });
  return [...upper, ...upper.toReversed()].join("/");
}
