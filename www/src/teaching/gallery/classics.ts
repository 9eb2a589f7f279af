// Well-known puzzles of blocks and cars, each with its credit.
import type { Exhibit } from "./exhibits.js";

const BOTTOM_MIDDLE = "? ? ? ?/? ? ? ?/? ? ? ?/? A A ?/? A A ?";
const EXIT = "? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? A A/? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?";

export const BLOCKS: Exhibit[] = [
  {
    id: "huarong-dao",
    title: "Huarong Dao",
    point: "Bring the big square to the bottom in 81 moves. Its map shows all 25,955 positions.",
    credit: "Traditional. Also called L’Âne Rouge, or Klotski.",
    board: "blocks: B A A C/B A A C/D E E F/D G H F/I . . J",
    goal: BOTTOM_MIDDLE,
  },
  {
    id: "dads-puzzler",
    title: "Dad’s Puzzler",
    point: "The big square only has to go straight down, and that takes 59 moves.",
    credit: "By Hardy.",
    board: "blocks: A A B B/A A C C/D E . ./F G H H/F G I I",
    goal: "? ? ? ?/? ? ? ?/? ? ? ?/A A ? ?/A A ? ?",
  },
  {
    id: "century",
    title: "Century",
    point: "The same tray and goal as Huarong Dao, but it takes 99 moves.",
    credit: "By Conway.",
    board: "blocks: B A A C/D A A E/D F . E/G F . H/I I J J",
    goal: BOTTOM_MIDDLE,
  },
  {
    id: "quzzle",
    title: "Quzzle",
    point: "There are only 888 positions, yet the next corner is 84 moves away.",
    credit: "By Lewis.",
    board: "blocks: A A B B/A A C D/. . C D/E F F G/E H H I",
    goal: "? ? A A/? ? A A/? ? ? ?/? ? ? ?/? ? ? ?",
  },
  {
    id: "mas-puzzle",
    title: "Ma’s Puzzle",
    point: "Fit the two bent pieces together in the corner. It takes 23 moves.",
    credit: "By Diamond.",
    board: "blocks: B B B A A/C C D D A/E F F G G/E E H H H/. . I . .",
    goal: "? ? ? A A/? ? ? E A/? ? ? E E/? ? ? ? ?/? ? ? ? ?",
  },
  {
    id: "simplicity",
    title: "Simplicity",
    point: "Just four pieces, and still it takes 18 moves.",
    credit: "By Stephens.",
    board: "blocks: . . Y ./B B Y Y/. G R ./. G R R",
    goal: "R ? ? ?/R R ? ?/? ? ? ?/? ? ? ?",
  },
];

export const JAMS: Exhibit[] = [
  {
    id: "jam-93",
    title: "The longest drive",
    point: "Counted cell by cell, it takes 93 steps to get car A to the right edge.",
    credit: "Found by Collette, Raskin and Servais.",
    board: "cars: B B B C D E/F G G C D E/F . A A D E/H H I . . ./. J I . K K/. J L L M M",
    goal: EXIT,
    fields: { metric: "steps" },
  },
  {
    id: "jam-51",
    title: "Gridlock",
    point: "Car A is one cell from the edge, and 51 moves.",
    credit: "Found by Fogleman.",
    board: "cars: G B B . L ./G H I . L M/G H I A A M/C C C K . M/. . J K D D/E E J F F .",
    goal: EXIT,
  },
  {
    id: "jam-60",
    title: "A jam with a wall",
    point: "With one cell walled off, a jam can take 60 moves.",
    credit: "Found by Fogleman.",
    board: "cars: I B B # . ./I . . L D D/J A A L . ./J . K E E M/F F K . . M/G G H H H M",
    goal: EXIT.replace("? ? ? ?", "? ? ? #"),
  },
  {
    id: "largest-jam",
    title: "The largest jam",
    point: "These cars can reach 541,934 positions, but the way out has only 15 moves.",
    credit: "Found by Fogleman.",
    board: "cars: B B . C . ./. D . C E E/. D A A F G/H . I I F G/H . J K K ./L L J . . .",
    goal: EXIT,
  },
];
