import type { Lesson } from "./lesson.js";

const GOAL = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .";

export const checkerboard: Lesson = {
  id: "checkerboard",
  title: "The checkerboard, and the proof",
  teaser: "Follow the empty cell, and prove that the prize was safe.",
  minutes: 12,
  mode: "tiles",
  cover: 3,
  steps: [
    {
      title: "A round trip",
      text: "Paint the floor like a checkerboard, and watch the empty cell instead of the tiles. Its **home** is where the goal has it: bottom right.",
      board: GOAL,
      tools: ["slide"],
      shows: ["checkerboard"],
      prompt: "Take the empty cell on a trip of at least 7 slides, and bring it home.",
      task: { kind: "play", moves: 7, isRoundTrip: true },
      hints: ["The tiles may end up anywhere.", "Say the empty cell's colour aloud after each slide."],
      moral: "Look at your number of slides. It was not 7, and it was not 9.",
    },
    {
      title: "Any detour you like",
      text: "You may wander all over the board, and cross your own path as often as you wish.",
      board: GOAL,
      tools: ["slide"],
      shows: ["slideCount", "checkerboard"],
      prompt: "Can a round trip take exactly 99 slides?",
      task: {
        kind: "choose",
        right: "No: after 99 slides it is on the other colour",
        place: 1,
        slips: {
          "Yes, with a clever enough detour": "Every slide of the detour changes the colour too. Light, dark, light…",
          "No: the board is too small": "There is no limit on length. Going to and fro, you could take 100.",
        },
      },
      hints: ["Home is light. What colour is the empty cell on after 1, 2, 3 slides?"],
      moral: "Every slide changes the empty cell's colour. So **every round trip takes an even number of slides**.",
    },
    {
      title: "A slide is a swap",
      text: "For inversions we skipped the empty cell. For swaps, think of it as an invisible piece that belongs at home. A slide **swaps** it with a tile, and also moves it one **step**.",
      board: GOAL,
      tools: ["slide", "swap"],
      shows: ["checkerboard", "meter"],
      prompt: "Slide, and watch both numbers. Then try Swap on two tiles. What do you find?",
      task: {
        kind: "choose",
        right: "A slide flips both; swapping two tiles flips one",
        place: 2,
        slips: {
          "Both kinds of move flip both": "Swap two tiles again. Did the empty cell move?",
          "A slide flips one; swapping two tiles flips both": "Slide once more, and watch “odd” and “even”.",
        },
      },
      hints: ["Never mind the numbers' sizes. Watch only whether each is odd or even."],
      moral:
        "At the goal both are 0, and slides flip them together. So on any board that can be solved they **agree**: both even, or both odd. There is our invariant.",
    },
    {
      title: "The proof",
      text: "You now have all you need to show that nobody could ever have won the prize.",
      board: "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 .",
      tools: [],
      shows: ["checkerboard"],
      prompt: "Build the proof. Pick its lines in order, and leave out the false ones.",
      task: {
        kind: "prove",
        lines: [
          "Suppose some slides solve it. They take the empty cell from home back to home.",
          "Each step of that trip changes its colour, so there is an even number of slides.",
          "Each of those slides is a swap, so the board is sorted by an even number of swaps.",
          "Yet one swap sorts it, so by lesson 3 every way to sort it is odd. No such slides exist.",
        ],
        slips: {
          "Tiles 14 and 15 can never pass each other.": "They can: you made them do it in lesson 1.",
          "A slide never changes the number of inversions.": "A slide up or down does: the tile jumps others.",
        },
      },
      hints: [
        "Begin by supposing that it can be done, and end with something that cannot be true.",
        "The order is: a round trip, so even slides, so even swaps, but the board is odd.",
      ],
      moral: "That covers every route of every length. Now look away, and say it in your own words.",
    },
    {
      title: "Trap: where is the empty cell?",
      text: "Someone says: “This board is 3 swaps from the goal. That is odd, so it is impossible.”",
      board: "1 . 2/4 5 3/7 8 6",
      tools: ["slide"],
      shows: ["checkerboard", "meter"],
      prompt: "Prove them wrong: solve it.",
      task: { kind: "solve" },
      hints: ["Slide 2, then 3, then 6."],
      route: "LU2",
      moral:
        "They forgot the empty cell. It was 3 steps from home, and odd agrees with odd. “Odd is impossible” holds only when the empty cell is at home.",
    },
    {
      title: "Trap: “even inversions”",
      text: "Many books say: “solvable means an even number of inversions”. Yet this board has 3, and is one slide from the goal.",
      board: "1 2 3 4/5 6 7 8/9 10 11 ./13 14 15 12",
      tools: ["slide"],
      shows: ["inversions", "inversionCount", "emptyRow"],
      prompt: "Slide sideways, and up and down. What stays even on this board?",
      task: {
        kind: "choose",
        right: "Inversions plus the empty cell's rows from home",
        place: 2,
        slips: {
          "The inversions": "Only for odd widths. Here a tile that slides up or down jumps three others.",
          "Inversions plus the empty cell's columns from home": "Slide sideways: the inversions do not change.",
        },
      },
      hints: ["Sideways, the line of tiles stays the same. How many tiles does a slide up or down jump over?"],
      moral:
        "Up or down, a tile jumps one fewer than the width. With an **odd width** that is even, so inversions alone decide. With an **even width**, add the rows.",
    },
    {
      title: "Trap: another goal",
      text: "The width is odd and there are no inversions at all. But this time the goal is a snail.",
      board: "1 2 3/4 5 6/7 8 .",
      goal: "snail",
      tools: ["slide"],
      shows: ["goal"],
      prompt: "Can the board reach this goal?",
      task: {
        kind: "choose",
        right: "No: the goal's own inversions are odd",
        place: 1,
        slips: {
          "Yes: 0 is even": "Even is only good when the goal is even too. Count the goal's inversions.",
          "No: the empty cell is not at home": "It can slide there in two moves. That alone stops nothing.",
        },
      },
      hints: ["Row by row, the goal reads 1 2 3 8 4 7 6 5."],
      moral: "The snail has 7. The rule was never “be even”. It is “have the **same parity as the goal**”.",
    },
  ],
  learned: [
    "The 14–15 puzzle is impossible: a round trip of the empty cell is an even number of slides, each slide is a swap, and the board is odd.",
    "On a solvable board, the swaps from the goal and the empty cell's steps from home are both even or both odd.",
    "“Even inversions” needs an odd width and an even goal.",
  ],
  exitQuestion: "Why is the 14–15 puzzle impossible?",
};
