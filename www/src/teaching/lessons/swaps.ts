import type { Lesson } from "./lesson.js";

const ROW = "4 5 2 1 3";

export const swaps: Lesson = {
  id: "swaps",
  title: "Swaps are even or odd",
  teaser: "You can sort a row in many ways, but one thing about them is always the same.",
  minutes: 9,
  mode: "tiles",
  cover: 6,
  steps: [
    {
      title: "Sort by swapping",
      text: "Forget sliding for a while. Here you may lift any two tiles and swap them.",
      board: ROW,
      tools: ["swap"],
      prompt: "Put the row in order with exactly 3 swaps.",
      task: { kind: "solve", swaps: 3 },
      hints: ["Make every swap put a tile in its right place.", "Swap 4 with 1, then 5 with 2, then 5 with 3."],
      moral: "Three is the fewest. Now let us waste some.",
    },
    {
      title: "Take the long way",
      text: "Here is the same row. First try to sort it in exactly 4 swaps. If that will not come out, allow yourself one more.",
      board: ROW,
      tools: ["swap"],
      prompt: "Put the row in order with exactly 5 swaps.",
      task: { kind: "solve", swaps: 5 },
      hints: ["What happens if you make the same swap twice?", "Sort it in 3, then swap 1 with 2, and swap them back."],
      moral: "3 works and 5 works, and so would 7. But 4 never seems to. To see why, we need something to count.",
    },
    {
      title: "Count the disorder",
      text: "An **inversion** is a pair of tiles in the wrong order: the larger one comes earlier. They need not be neighbours. Here 4 and 1 are one such pair.",
      board: ROW,
      tools: [],
      prompt: "How many inversions does this row have?",
      task: {
        kind: "number",
        right: 7,
        slips: {
          2: "Those are only the neighbours. Pairs that are further apart count as well.",
          14: "You have counted each pair twice. From each tile, look only to the right.",
        },
      },
      hints: ["For each tile, count the smaller tiles to its right.", "Tile 4 has three: 2, 1 and 3. Now do tile 5."],
      moral: "3 + 3 + 1 + 0 + 0 = 7, as the tiles' corners now show. A sorted row has none.",
      thenShows: ["inversions"],
    },
    {
      title: "Swap two neighbours",
      text: "Swap some tiles that stand **side by side**, and watch the count.",
      board: ROW,
      tools: ["swap"],
      shows: ["inversions", "inversionCount"],
      prompt: "What does a swap of neighbours do to the inversions?",
      task: {
        kind: "choose",
        right: "It adds one or takes one away",
        place: 1,
        slips: {
          "It always takes one away": "Try 4 and 5, which start in the right order.",
          "It depends on the other tiles": "Every other tile stays on the same side of both. Which pairs change?",
        },
      },
      hints: ["Which pairs of tiles are the other way round after the swap?"],
      moral: "Only that one pair changes its order. So the count flips from odd to even, or from even to odd.",
    },
    {
      title: "Swap from afar",
      text: "Here 5 and 2 need swapping, but two tiles stand between them.",
      board: "1 5 3 4 2",
      tools: ["swap"],
      shows: ["inversionCount"],
      prompt: "Sort the row by swapping only neighbours.",
      task: { kind: "solve", onlyNeighbours: true },
      hints: ["Walk 5 to the right, one swap at a time.", "5 passes 3, 4 and 2. Then 2 walks back past 4 and 3."],
      moral:
        "At the quickest, each tile in between is passed twice, and the two pass each other once: 2 × 2 + 1 = 5 flips. However far apart they are, that is odd. So **every swap flips the count** between odd and even.",
    },
    {
      title: "Even or odd, for good",
      text: "The row starts with 7 inversions, the sorted row has 0, and every swap flips between odd and even.",
      board: ROW,
      tools: ["swap"],
      shows: ["inversionCount"],
      prompt: `Could someone clever sort ${ROW} in exactly 100 swaps?`,
      task: {
        kind: "choose",
        right: "No: after 100 flips the count is odd again",
        place: 2,
        slips: {
          "Yes: 100 leaves plenty to spare": "A detour does not escape the rule. Each spare swap flips the count too.",
          "Nobody can tell without trying": "You can. Odd, even, odd, even… what is it after 100 flips?",
        },
      },
      hints: ["After 2 swaps the count is odd again. And after 4?"],
      moral:
        "Every way to sort this row takes an odd number of swaps. Each arrangement is either **odd** or **even** in this way, and that is called its **parity**.",
    },
    {
      title: "On a real board",
      text: "To count a board's inversions, read it like a book, row by row, as one long line.",
      board: "1 2 3/4 5 ./7 8 6",
      tools: [],
      prompt: "How many inversions does this board have?",
      task: {
        kind: "number",
        right: 2,
        slips: {
          7: "You counted the empty cell as tile 0. It is not a tile: skip it. As a 0, it would give even the goal 8.",
          5: "You counted the empty cell as tile 9. Inversions are pairs of tiles, so skip it.",
          1: "8 comes before 6, yes. Is there another tile that does?",
        },
      },
      hints: ["What will you do with the empty cell?", "The line is 1 2 3 4 5 7 8 6."],
      moral:
        "7 and 8 each come before 6. Programs often store the empty cell as 0 and count it by mistake. That gives 7 here, and calls a board impossible that is one slide from the goal.",
      thenShows: ["inversions"],
    },
  ],
  learned: [
    "Every swap flips the number of inversions between odd and even.",
    "So the ways to sort an arrangement by swaps are all even or all odd: that is its parity.",
    "When counting inversions, skip the empty cell. It is not tile 0.",
  ],
  exitQuestion: "Why can no row be sorted both in 3 swaps and in 4?",
};
