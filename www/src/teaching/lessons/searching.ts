import type { Lesson } from "./lesson.js";

const NEAR = "4 1 3/7 2 6/5 8 .";

export const searching: Lesson = {
  id: "searching",
  title: "How a computer searches",
  teaser: "Watch a search tree grow, give it a sense of direction, and see it run out.",
  minutes: 10,
  mode: "tiles",
  cover: 0,
  steps: [
    {
      title: "Try everything",
      text: [
        "To **expand** a position is to make every move from it. The new positions wait on the **frontier**. **Breadth-first search** always expands the one with the fewest moves so far, which is called **g**.",
      ],
      board: NEAR,
      tools: [],
      search: { algorithm: "bfs", heuristic: "none" },
      prompt: "Step a few times, then run it. How many positions does it expand?",
      task: {
        kind: "number",
        right: 251,
        slips: [[8, "That is the solution's length. Look for the word “expanded”."]],
      },
      hints: ["Press Run, and wait until it finds the goal."],
      moral: "It tried every shorter way first, so its 8 moves are the fewest. But it had no idea where it was going.",
    },
    {
      title: "Guess what is left",
      text: [
        "Count the rows and columns between each tile and its home, and add them up. That is the **Manhattan distance**, an estimate called **h**. The empty cell does not count.",
      ],
      board: NEAR,
      tools: [],
      shows: ["goal"],
      prompt: "What is h for this board?",
      task: {
        kind: "number",
        right: 6,
        slips: [[5, "Five tiles are away from home, but one of them is more than one cell away."]],
      },
      hints: ["Tiles 3, 6 and 8 are at home.", "Tile 5 must go up one row and across one column."],
      thenShows: ["distances"],
      moral: "A move takes one tile one cell, so at least 6 moves are left. This estimate is never too high.",
    },
    {
      title: "A sense of direction",
      text: [
        "The search called A* expands the position with the least **f = g + h**: the moves so far, plus the guess at the rest.",
      ],
      board: NEAR,
      tools: [],
      search: { algorithm: "astar", heuristic: "manhattan" },
      prompt: "Step to the goal. How many positions does A* expand?",
      task: { kind: "number", right: 9, slips: [[251, "That was breadth-first search. Step this one."]] },
      hints: ["Under each position is g + h = f. The least f on the frontier goes next."],
      moral: "The same 8 moves, for far less work. Because h is never too high, A* cannot overlook a shorter way.",
    },
    {
      title: "Too greedy",
      text: ["**Greedy search** forgets g, and takes whatever looks nearest. This board can be solved in 10 moves."],
      board: "1 2 5/. 3 4",
      tools: [],
      search: { algorithm: "greedy", heuristic: "manhattan" },
      prompt: "Run it. How many moves long is its solution?",
      task: { kind: "number", right: 32, slips: [[10, "That is the shortest. See what greedy search finds."]] },
      hints: ["Press Run, and read the line with the tick."],
      moral: "What looks nearest may be the long way round. Counting the moves already made keeps A* honest.",
    },
    {
      title: "Running out",
      text: ["Five tiles and an empty cell can be laid out in 720 ways. Here 4 and 5 have changed places."],
      board: "1 2 3/5 4 .",
      tools: [],
      search: { algorithm: "astar", heuristic: "manhattan" },
      prompt: "Run A* until it stops. How many positions did it expand?",
      task: { kind: "number", right: 360, slips: [[720, "That is every arrangement. Did it meet them all?"]] },
      hints: ["Watch the frontier grow, and then shrink to nothing."],
      moral: "Exactly half. The goal is in the other half, and no estimate can lead there.",
    },
    {
      title: "Think first",
      text: ["Half of the 15-puzzle's arrangements is 10,461,394,944,000 positions: far more than fit in a computer."],
      board: "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 .",
      tools: [],
      prompt: "Your program never finishes on this board. What should it do?",
      task: {
        kind: "choose",
        right: "Check the parity before it searches",
        place: 2,
        slips: [
          ["Use a better estimate", "An estimate only changes the order. With no goal to find, all must be expanded."],
          [
            "Give up after a minute, and say “impossible”",
            "A hard board that can be solved would get that answer too.",
          ],
        ],
      },
      hints: ["What told the two halves apart in the lessons on swaps?"],
      moral: "Counting swaps takes a moment, and says which half a board is in. Search only when the answer is yes.",
    },
  ],
  learned: [
    "Breadth-first search finds the fewest moves by trying every shorter way first.",
    "A* does the same with less work, if its estimate is never too high. Greedy search may go the long way.",
    "On an impossible board a search must see half of all arrangements. Parity knows at once.",
  ],
  exitQuestion: "Why does a better estimate not help on an impossible board?",
};
