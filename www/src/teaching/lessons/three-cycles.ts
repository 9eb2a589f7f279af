import type { Lesson } from "./lesson.js";

const TURNED = "1 5 2/4 3 .";

export const threeCycles: Lesson = {
  id: "three-cycles",
  title: "Every even position can be reached",
  teaser: "Odd is impossible. One small trick shows that nothing else is.",
  minutes: 9,
  mode: "tiles",
  cover: 0,
  steps: [
    {
      title: "Turn three tiles",
      text: [
        "With the empty cell at home, odd boards are impossible. That does not yet mean even ones are possible! For that we need a method.",
      ],
      board: TURNED,
      tools: ["slide"],
      shows: ["misplaced", "goal"],
      prompt: "Solve this board using only the four cells on the right.",
      task: { kind: "solve" },
      hints: ["Send the empty cell once round that square.", "Slide 3, 5, 2, 3."],
      route: "RDLU",
      moral: "Three tiles each took the next one's place, and nothing else changed. That is a **three-cycle**.",
    },
    {
      title: "Is it even?",
      text: ["Here is the same board. This time, cheat."],
      board: TURNED,
      tools: ["swap"],
      shows: ["misplaced", "goal"],
      prompt: "Solve it with exactly 2 swaps.",
      task: { kind: "solve", swaps: 2 },
      hints: ["Swap 5 with 2, then 5 with 3."],
      moral: "A three-cycle is two swaps. So it keeps an even board even, as it must.",
    },
    {
      title: "Set up, turn, undo",
      text: [
        "Now 1, 2 and 4 need turning, and the empty cell is not in their square. You can record moves, and then play them again or backwards.",
      ],
      board: "4 1 3/2 5 .",
      tools: ["slide"],
      shows: ["misplaced", "goal", "sequences"],
      prompt: "Solve it: make a setup move, turn the three, then undo the setup.",
      task: { kind: "solve" },
      hints: ["Slide 5 aside to let the empty cell in.", "Slide 5. Turn with 2, 4, 1, 2. Then slide 5 back."],
      route: "R2DLUL",
      moral: "Undoing the setup put back what it had disturbed. Only the three turned tiles stayed changed.",
    },
    {
      title: "Any three at all",
      text: [
        "This time it is 1, 3 and 4, which share no square. But a setup may be as long and as messy as you like, since it will be undone.",
      ],
      board: "3 2 4/1 5 .",
      tools: ["slide"],
      shows: ["misplaced", "goal", "sequences"],
      prompt: "Gather 1, 3 and 4 in one square, turn them, and undo the setup.",
      task: { kind: "solve" },
      hints: [
        "Record your setup as sequence A. After the turn, “A backwards” undoes it.",
        "Set up with 4, 2, 5, 4, 2, 5: that brings 4 and the empty cell into the left square.",
        "Then turn with 3, 1, 4, 3. Undo with 5, 2, 3, 5, 2, 3.",
      ],
      route: "DRULDR2ULDLURDLU",
      moral:
        "On a board of 2×3 or more there is always room to gather three tiles like this. So sliding can turn **any three tiles**, and leave the rest alone.",
    },
    {
      title: "The last two",
      text: [
        "Take any even board. One three-cycle puts tile 1 in its place, with the help of two later cells. Another does tile 2, and so on, until only two tiles are left.",
      ],
      board: "5 4 3/2 1 .",
      tools: ["slide"],
      shows: ["misplaced"],
      prompt: "Two tiles are too few for a three-cycle. What then?",
      task: {
        kind: "choose",
        right: "They must be right already",
        place: 1,
        slips: [
          ["Half the time we are stuck", "Stuck would mean one swap from the goal. Can an even board become that?"],
          ["We need a trick that swaps two tiles", "There is none: lesson 4 proved it. Luckily we do not need one."],
        ],
      },
      hints: ["The board began even, and three-cycles keep it even. Is one swap even?"],
      moral: "If they were swapped the board would be odd, and it is even. So **every even board can be solved**.",
    },
    {
      title: "Exactly half",
      text: [
        "This board has 720 arrangements. Swapping tiles 1 and 2 turns each solvable one into an impossible one, and back.",
      ],
      board: "1 2 3/4 5 .",
      tools: ["slide"],
      prompt: "How many of the 720 can be solved?",
      task: {
        kind: "number",
        right: 360,
        slips: [
          [60, "Those have the empty cell at home. It can be in any of the six cells."],
          [720, "Not the odd ones."],
        ],
      },
      hints: ["The swap pairs them off, with one solvable arrangement in each pair."],
      moral: "Half, on every open board from 2×2 up. For the 15-puzzle that is 10,461,394,944,000 positions.",
    },
  ],
  learned: [
    "Set up, turn, undo: sliding can turn any three tiles and leave the rest alone.",
    "Three-cycles sort every even board, so exactly half of all arrangements can be solved.",
  ],
  exitQuestion: "Why can every even board be solved?",
};
