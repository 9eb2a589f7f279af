// Well-known puzzles of blocks and cars, each with its credit.
import type { Exhibit } from "./exhibits.js";

const BOTTOM_MIDDLE = "? ? ? ?/? ? ? ?/? ? ? ?/? A A ?/? A A ?";
const EXIT = "? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? A A/? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?";

export const BLOCKS: Exhibit[] = [
  {
    id: "huarong-dao",
    title: "exhibit-huarong-dao-title",
    point: "exhibit-huarong-dao-point",
    credit: "exhibit-huarong-dao-credit",
    board: "blocks: B A A C/B A A C/D E E F/D G H F/I . . J",
    goal: BOTTOM_MIDDLE,
  },
  {
    id: "dads-puzzler",
    title: "exhibit-dads-puzzler-title",
    point: "exhibit-dads-puzzler-point",
    credit: "exhibit-dads-puzzler-credit",
    board: "blocks: A A B B/A A C C/D E . ./F G H H/F G I I",
    goal: "? ? ? ?/? ? ? ?/? ? ? ?/A A ? ?/A A ? ?",
  },
  {
    id: "century",
    title: "exhibit-century-title",
    point: "exhibit-century-point",
    credit: "exhibit-century-credit",
    board: "blocks: B A A C/D A A E/D F . E/G F . H/I I J J",
    goal: BOTTOM_MIDDLE,
  },
  {
    id: "quzzle",
    title: "exhibit-quzzle-title",
    point: "exhibit-quzzle-point",
    credit: "exhibit-quzzle-credit",
    board: "blocks: A A B B/A A C D/. . C D/E F F G/E H H I",
    goal: "? ? A A/? ? A A/? ? ? ?/? ? ? ?/? ? ? ?",
  },
  {
    id: "mas-puzzle",
    title: "exhibit-mas-puzzle-title",
    point: "exhibit-mas-puzzle-point",
    credit: "exhibit-mas-puzzle-credit",
    board: "blocks: B B B A A/C C D D A/E F F G G/E E H H H/. . I . .",
    goal: "? ? ? A A/? ? ? E A/? ? ? E E/? ? ? ? ?/? ? ? ? ?",
  },
  {
    id: "simplicity",
    title: "exhibit-simplicity-title",
    point: "exhibit-simplicity-point",
    credit: "exhibit-simplicity-credit",
    board: "blocks: . . Y ./B B Y Y/. G R ./. G R R",
    goal: "R ? ? ?/R R ? ?/? ? ? ?/? ? ? ?",
  },
];

export const JAMS: Exhibit[] = [
  {
    id: "jam-93",
    title: "exhibit-jam-93-title",
    point: "exhibit-jam-93-point",
    credit: "exhibit-jam-93-credit",
    board: "cars: B B B C D E/F G G C D E/F . A A D E/H H I . . ./. J I . K K/. J L L M M",
    goal: EXIT,
    fields: { metric: "steps" },
  },
  {
    id: "jam-51",
    title: "exhibit-jam-51-title",
    point: "exhibit-jam-51-point",
    credit: "exhibit-by-fogleman",
    board: "cars: G B B . L ./G H I . L M/G H I A A M/C C C K . M/. . J K D D/E E J F F .",
    goal: EXIT,
  },
  {
    id: "jam-60",
    title: "exhibit-jam-60-title",
    point: "exhibit-jam-60-point",
    credit: "exhibit-by-fogleman",
    board: "cars: I B B # . ./I . . L D D/J A A L . ./J . K E E M/F F K . . M/G G H H H M",
    goal: EXIT.replace("? ? ? ?", "? ? ? #"),
  },
  {
    id: "largest-jam",
    title: "exhibit-largest-jam-title",
    point: "exhibit-largest-jam-point",
    credit: "exhibit-by-fogleman",
    board: "cars: B B . C . ./. D . C E E/. D A A F G/H . I I F G/H . J K K ./L L J . . .",
    goal: EXIT,
  },
];
