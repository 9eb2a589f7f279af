import type { Lesson } from "./lesson.js";

const LAID = "O<>^^/^^^vv/vvv<>/<>^<>/<>v<>";

export const hole: Lesson = {
  id: "hole",
  title: "Where the hole can go",
  teaser: "Dominoes slide too, and their hole moves in a surprising way.",
  minutes: 7,
  mode: "dominoes",
  cover: 0,
  steps: [
    {
      title: "Slide a domino",
      text: "One cell is left open: the **hole**. A domino can slide into it, but only along its own length.",
      board: LAID,
      tools: ["slide"],
      outlined: [24],
      prompt: "Bring the hole to the bottom right corner.",
      task: { kind: "match", cells: [24] },
      hints: ["Click a domino that points at the hole.", "The hole goes right, down, down, right."],
      route: "LU2L",
      moral:
        "The hole crossed the whole board in 4 slides. Each time it jumped **two cells**, to the domino's far end.",
    },
    {
      title: "Go everywhere",
      text: "Every cell that the hole has been on gets a dot.",
      board: LAID,
      tools: ["slide"],
      shows: ["visited"],
      prompt: "Take the hole to every cell that it can reach.",
      task: { kind: "visit" },
      hints: ["At a dead end, go back the way you came.", "Look for dominoes that point at a dotted cell."],
      moral: "Only 9 of the 25 cells, and they make a pattern.",
    },
    {
      title: "Trap: trusting the colours",
      text: "The hole stays on light cells. The outlined cell, in row 2 and column 2, is light too.",
      board: LAID,
      tools: ["slide"],
      shows: ["checkerboard", "visited"],
      outlined: [6],
      prompt: "With the dominoes laid in some other way, could the hole slide from its corner to that cell?",
      task: {
        kind: "choose",
        right: "No: it keeps to rows 1, 3 and 5",
        place: 2,
        slips: {
          "Yes: it has the right colour":
            "Colour is one invariant, but there is a stronger one. Follow the hole's row.",
          "Yes, by a long enough detour": "Every jump of the detour changes the row by 2, or not at all.",
        },
      },
      hints: ["It starts in row 1 and jumps two cells at a time."],
      moral: "An odd row stays odd, and so does an odd column. That leaves about a quarter of a large board.",
    },
    {
      title: "No round trips",
      text: "The arrows show every jump. Could they ever form a loop? A loop of jumps would fence in a 1×1 patch, or 1×3, or 3×3, or a bent one: always an **odd** number of cells.",
      board: LAID,
      tools: ["slide"],
      shows: ["holeTree"],
      prompt: "Why does that rule a loop out?",
      task: {
        kind: "choose",
        right: "Dominoes cannot cover an odd number of cells",
        place: 0,
        slips: {
          "The hole would end on the wrong colour": "It never changes colour. Think about the cells inside the fence.",
          "The board is too small for a loop": "A loop needs only 3×3 cells. What would cover the middle one?",
        },
      },
      hints: ["The fence is made of whole dominoes, so no domino lies across it."],
      moral:
        "So on an open board the hole's routes form a **tree**. There is just one way to each cell, and just one position with the hole there.",
    },
    {
      title: "Frozen or movable",
      text: "A covering is **frozen** if no domino points at the hole. Otherwise it is **movable**.",
      board: "...../.O.../.....",
      tools: ["lay"],
      prompt: "Cover this board so that some domino can slide.",
      task: { kind: "cover", isMovable: true },
      hints: [
        "On which side of the hole is there room for a domino that points at it?",
        "Lay one flat, just right of the hole. Then go round the edge.",
      ],
      moral:
        "This board has 8 coverings, and only 2 of them are movable. To count the movable ones, count all and take away the frozen.",
    },
  ],
  learned: [
    "The hole jumps two cells, so its row and its column each keep their parity.",
    "A loop would fence in an odd number of cells, so on an open board the hole's routes form a tree.",
  ],
  exitQuestion: "Why can the hole never go round a loop?",
};
